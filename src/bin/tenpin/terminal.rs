//! Standard input, output and error.

use std::borrow::Cow;
use std::fmt::Display;
use std::io::{self, BufRead, BufWriter, ErrorKind, IsTerminal, Read, StdoutLock, Write};

use serde::Serialize;

const MAX_ANSWER_BYTES: u64 = 10_000;

pub struct Terminal {
    out: BufWriter<StdoutLock<'static>>,
    colour: bool,
    complained: bool,
}

impl Write for Terminal {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.out.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.out.flush()
    }
}

impl Terminal {
    pub fn new() -> Self {
        let variable = |name| std::env::var_os(name).unwrap_or_default();
        let colour = io::stdout().is_terminal() && variable("NO_COLOR").is_empty() && variable("TERM") != "dumb";
        Self { out: BufWriter::new(io::stdout().lock()), colour, complained: false }
    }

    /// The text in bold red, where colour is wanted.
    pub fn highlight(&self, text: &str) -> String {
        if self.colour { format!("\x1b[1;31m{text}\x1b[0m") } else { text.into() }
    }

    /// Says something on standard error.
    pub fn note(&mut self, message: impl Display) {
        // Flushed first, so that the two streams interleave in order. A failure will show at the next write.
        let _ = self.flush();
        let _ = io::stderr().write_all(format!("{}\n", printable(&message.to_string())).as_bytes());
    }

    /// Reports bad input, which also sets the exit status.
    pub fn complain(&mut self, problem: impl Display) {
        self.complained = true;
        self.note(format_args!("tenpin: {problem}"));
    }

    pub fn has_complained(&self) -> bool {
        self.complained
    }

    pub fn json(&mut self, value: &impl Serialize) -> io::Result<()> {
        let json = serde_json::to_string(value)?;
        // JSON escapes only the first 32 control characters.
        for part in json.split_inclusive(is_unprintable) {
            match part.chars().next_back().filter(|&last| is_unprintable(last)) {
                Some(last) => write!(self, "{}\\u{:04x}", &part[..part.len() - last.len_utf8()], u32::from(last))?,
                None => self.write_all(part.as_bytes())?,
            }
        }
        writeln!(self)
    }

    /// The trimmed answer. The end of input, or `q`, is an [`ErrorKind::UnexpectedEof`].
    pub fn ask(&mut self, prompt: &str) -> io::Result<String> {
        write!(self, "{prompt}")?;
        self.flush()?;
        let mut line = Vec::new();
        io::stdin().lock().take(MAX_ANSWER_BYTES + 1).read_until(b'\n', &mut line)?;
        if line.len() as u64 > MAX_ANSWER_BYTES {
            return Err(io::Error::other("a line is at most 10,000 bytes; tenpin read is for files"));
        }
        // A terminal echoes the Enter that ends the prompt's line; a pipe does not.
        if line.is_empty() || !io::stdin().is_terminal() {
            writeln!(self)?;
        }
        let answer = String::from_utf8_lossy(&line).trim().to_lowercase();
        if line.is_empty() || answer == "q" || answer == "quit" {
            Err(ErrorKind::UnexpectedEof.into())
        } else {
            Ok(answer)
        }
    }

    /// Asks until the answer is one of the `first`, which gives true, or one of the `second`.
    pub fn choose(&mut self, prompt: &str, first: &[&str], second: &[&str]) -> io::Result<bool> {
        loop {
            let answer = self.ask(prompt)?;
            if first.contains(&answer.as_str()) || second.contains(&answer.as_str()) {
                return Ok(first.contains(&answer.as_str()));
            }
        }
    }
}

/// Control characters, and those that reverse the direction of the text after them.
pub fn is_unprintable(character: char) -> bool {
    character.is_control() || matches!(character, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// Text from a file, made safe for a terminal.
pub fn printable(text: &str) -> Cow<'_, str> {
    if text.contains(is_unprintable) { text.replace(is_unprintable, "\u{fffd}").into() } else { text.into() }
}
