//! For those who decode text of their own, as the classics do.

impl super::Encoding {
    /// Its name in the WHATWG Encoding Standard, such as `GBK`.
    pub fn name(self) -> &'static str {
        self.0.unwrap_or(encoding_rs::UTF_8).name()
    }
}
