//! A line as a run of words, in which to look for phrases.

/// Runs of letters and digits. `|` parts the phrases of a list.
#[derive(Clone, Copy)]
pub(super) struct Phrase<'a>(pub &'a [&'a str]);

pub(super) fn split(text: &str) -> Vec<&str> {
    text.split(|symbol: char| !symbol.is_alphanumeric()).filter(|word| !word.is_empty()).collect()
}

pub(super) fn is_among(word: &str, list: &str) -> bool {
    list.split('|').any(|known| known == word)
}

impl Phrase<'_> {
    /// The words before and after each place where one of the phrases stands.
    pub fn around(self, phrases: &str) -> impl Iterator<Item = (Self, Self)> {
        phrases.split('|').flat_map(move |phrase| {
            let length = phrase.split(' ').count();
            let runs = self.0.windows(length).enumerate();
            runs.filter(move |(_, run)| run.iter().copied().eq(phrase.split(' ')))
                .map(move |(at, _)| (Self(&self.0[..at]), Self(&self.0[at + length..])))
        })
    }

    pub fn has(self, phrases: &str) -> bool {
        self.around(phrases).next().is_some()
    }

    pub fn starts_with(self, list: &str) -> bool {
        self.0.first().is_some_and(|word| is_among(word, list))
    }

    pub fn ends_with(self, list: &str) -> bool {
        self.0.last().is_some_and(|word| is_among(word, list))
    }

    /// Whether one of the phrases stands there with nothing to deny it, as in "not cropped" or "torus: off".
    pub fn affirms(self, phrases: &str) -> bool {
        self.around(phrases).any(|(before, after)| {
            let near = Self(&before.0[before.0.len().saturating_sub(2)..]);
            let denial = "NO|NOT|NON|T|WITHOUT";
            let is_denied = before.ends_with(denial) || before.ends_with("A|AN") && near.starts_with(denial);
            !is_denied && !after.starts_with("FALSE|OFF")
        })
    }
}
