//! The file of a checkpoint: a line that says what it is, a line of JSON, 64-bit words with the low
//! byte first, and the SHA-256 of all that.

use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, Read, Seek, Write};
use std::path::Path;

use serde_json::Value;
use sha2::{Digest, Sha256};

use crate::budget::Meter;
use crate::error::Error;
use crate::output_file::OutputFile;
use crate::words::message;

const FIRST_LINE: &[u8] = b"tilewright checkpoint\n";
const CHECKSUM_BYTES: u64 = 32;
const CHUNK_WORDS: usize = 1 << 17;

/// The header, and the file from its first word on. `None` if there is no such file.
pub(super) fn read(path: &Path, meter: &Meter) -> io::Result<Option<(Value, BufReader<File>)>> {
    let length = match fs::metadata(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(None),
        Ok(metadata) if !metadata.is_file() => {
            return Err(io::Error::other(Error::input(message!(not_a_plain_file))));
        }
        metadata => metadata?.len(),
    };
    let damaged = || io::Error::other(Error::input(message!(checkpoint_bad_checksum)));
    let (mut file, mut first_line) =
        (BufReader::with_capacity(8 * CHUNK_WORDS, File::open(path)?), Vec::new());
    file.by_ref().take(FIRST_LINE.len() as u64).read_to_end(&mut first_line)?;
    if first_line != FIRST_LINE {
        return Err(io::Error::other(Error::input(message!(checkpoint_bad_start))));
    }
    file.rewind()?;
    let (mut hasher, mut content) =
        (Sha256::new(), file.by_ref().take(length.saturating_sub(CHECKSUM_BYTES)));
    while let chunk @ [_, ..] = content.fill_buf()? {
        meter.check().map_err(io::Error::other)?;
        hasher.update(chunk);
        let taken = chunk.len();
        content.consume(taken);
    }
    let mut checksum = Vec::new();
    file.read_to_end(&mut checksum)?;
    if checksum != hasher.finalize()[..] {
        return Err(damaged());
    }
    file.seek(io::SeekFrom::Start(FIRST_LINE.len() as u64))?;
    let mut header = Vec::new();
    file.read_until(b'\n', &mut header)?;
    Ok(Some((serde_json::from_slice(&header).map_err(|_| damaged())?, file)))
}

pub(super) fn read_words(file: &mut impl Read, words: &mut [u64]) -> io::Result<()> {
    file.read_exact(bytemuck::cast_slice_mut(words))?;
    words.iter_mut().for_each(|word| *word = u64::from_le(*word));
    Ok(())
}

/// Replaces the file whole, or not at all.
pub(super) fn write(path: &Path, header: &Value, arrays: &[&[u64]], meter: &Meter) -> io::Result<()> {
    let (mut file, mut hasher) = (OutputFile::open(path)?, Sha256::new());
    let mut put = |bytes: &[u8]| {
        hasher.update(bytes);
        file.write_all(bytes)
    };
    put(FIRST_LINE)?;
    put(format!("{header}\n").as_bytes())?;
    for chunk in arrays.iter().flat_map(|words| words.chunks(CHUNK_WORDS)) {
        meter.check().map_err(io::Error::other)?;
        put(Vec::from_iter(chunk.iter().map(|word| word.to_le_bytes())).as_flattened())?;
    }
    file.write_all(&hasher.finalize())?;
    file.commit()
}
