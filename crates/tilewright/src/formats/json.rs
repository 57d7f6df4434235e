//! Writes tilings as JSON.

use crate::model::Tiling;

impl Tiling {
    /// One line: `[{"piece":"L3","cells":[[0,0],[0,1],[1,0]]},…]`.
    pub fn to_json(&self) -> String {
        let dimensions = self.grid.dimensions();
        let room: usize = self.placements.iter().map(|placed| 32 + 10 * placed.cells.len()).sum();
        let mut json = Vec::with_capacity(room + 2);
        write_list(&mut json, &self.placements, |json, placed| {
            json.extend_from_slice(b"{\"piece\":");
            write_value(json, placed.piece());
            json.extend_from_slice(b",\"cells\":");
            write_list(json, &placed.cells, |json, cell| write_value(json, &cell[..dimensions]));
            json.push(b'}');
        });
        String::from_utf8(json).expect("JSON is UTF-8")
    }
}

fn write_list<T>(json: &mut Vec<u8>, items: &[T], write: impl Fn(&mut Vec<u8>, &T)) {
    json.push(b'[');
    for (number, item) in items.iter().enumerate() {
        if number > 0 {
            json.push(b',');
        }
        write(json, item);
    }
    json.push(b']');
}

fn write_value(json: &mut Vec<u8>, value: &(impl serde::Serialize + ?Sized)) {
    serde_json::to_writer(json, value).expect("names and numbers can always be written to memory");
}
