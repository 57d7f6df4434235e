//! Writes meshes as STL and as 3MF.

use std::fmt::Write as _;
use std::io::{Cursor, Write};

use quick_xml::escape::escape;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::Meshes;
use crate::draw::words::printable;
use crate::error::{Error, Result};
use crate::lattice::body::normal;

const XML: &str = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n";
const TYPES: &str = r#"<Types xmlns="http://schemas.openxmlformats.org/package/2006/content-types">
<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>
<Default Extension="model" ContentType="application/vnd.ms-package.3dmanufacturing-3dmodel+xml"/>
</Types>"#;
const RELATIONSHIPS: &str = r#"<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships">
<Relationship Id="model" Target="/3D/3dmodel.model" Type="http://schemas.microsoft.com/3dmanufacturing/2013/01/3dmodel"/>
</Relationships>"#;

impl Meshes {
    /// A binary STL file, in millimetres.
    pub fn to_stl(&self) -> Vec<u8> {
        let count: usize = self.objects.iter().map(|(_, mesh)| mesh.triangles.len()).sum();
        let mut file = format!("{:80}", "Tilewright").into_bytes();
        file.extend((count as u32).to_le_bytes());
        for (_, mesh) in &self.objects {
            for [a, b, c] in mesh.triangles.iter().map(|corners| corners.map(|at| mesh.points[at])) {
                file.extend(
                    [normal(a, b, c), a, b, c].concat().into_iter().flat_map(|it| (it as f32).to_le_bytes()),
                );
                file.extend([0; 2]);
            }
        }
        file
    }

    /// A 3MF file, in which each piece is an object with its name.
    ///
    /// # Errors
    /// Only if the archive cannot be written to memory.
    pub fn to_3mf(&self) -> Result<Vec<u8>> {
        let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
        let model = self.model();
        for (name, text) in
            [("[Content_Types].xml", TYPES), ("_rels/.rels", RELATIONSHIPS), ("3D/3dmodel.model", &model)]
        {
            archive.start_file(name, SimpleFileOptions::default()).map_err(Error::internal)?;
            write!(archive, "{XML}{text}").map_err(Error::internal)?;
        }
        Ok(archive.finish().map_err(Error::internal)?.into_inner())
    }

    fn model(&self) -> String {
        let (mut objects, mut items) = (String::new(), String::new());
        for (id, (name, mesh)) in (1..).zip(&self.objects) {
            _ = writeln!(
                objects,
                r#"<object id="{id}" type="model" name="{}"><mesh><vertices>"#,
                escape(printable(name))
            );
            for [x, y, z] in &mesh.points {
                _ = writeln!(objects, r#"<vertex x="{x:.5}" y="{y:.5}" z="{z:.5}"/>"#);
            }
            objects += "</vertices><triangles>\n";
            for [a, b, c] in &mesh.triangles {
                _ = writeln!(objects, r#"<triangle v1="{a}" v2="{b}" v3="{c}"/>"#);
            }
            objects += "</triangles></mesh></object>\n";
            _ = writeln!(items, r#"<item objectid="{id}"/>"#);
        }
        format!(
            "<model unit=\"millimeter\" xmlns=\"http://schemas.microsoft.com/3dmanufacturing/core/2015/02\">\n\
             <resources>\n{objects}</resources>\n<build>\n{items}</build>\n</model>\n"
        )
    }
}
