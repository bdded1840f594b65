//! The page's query, to which other sites add parameters of their own.

use super::{OptionError, vocabulary};
use crate::sim::rules::Options;
use crate::sim::rules::text::quoted;

/// The rule options in a query, and a remark for each name that narrowly misses one of them or of
/// the page's `own` parameters.
pub fn read<'a>(
    pairs: impl IntoIterator<Item = (&'a str, &'a str)>,
    own: &[&'static str],
) -> Result<(Options, Vec<String>), OptionError> {
    let (mut options, mut remarks) = (Options::default(), Vec::new());
    for (name, text) in pairs.into_iter().filter(|(name, _)| !own.contains(name)) {
        match options.parse(name, text) {
            Err(OptionError::Unknown(_)) => {
                let mut known = vocabulary::all()
                    .map(|spec| spec.name)
                    .chain(own.iter().copied());
                let meant = known.find(|known| is_near(name, known));
                remarks.extend(meant.map(|meant| {
                    format!("There is no option {}. Did you mean {meant}?", quoted(name))
                }));
            }
            parsed => _ = parsed?,
        }
    }
    Ok((options, remarks))
}

/// One slip of the finger apart, whatever joins their words.
fn is_near(name: &str, known: &str) -> bool {
    let bare = |name: &str| name.replace(['-', '_', ' '], "").to_ascii_lowercase();
    strsim::osa_distance(&bare(name), &bare(known)) <= 1
}
