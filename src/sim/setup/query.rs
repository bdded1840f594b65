//! Reads options from the page's query, to which other sites add parameters of their own.

use super::{OptionError, vocabulary};
use crate::sim::rules::Options;

/// A parameter is no option, but its name is very like one.
#[derive(Debug, PartialEq)]
pub struct NearMiss {
    pub given: String,
    pub meant: &'static str,
}

/// Returns the options in a query, and the names that narrowly miss an option or one of the page's
/// own parameters. Any other unknown name is ignored.
pub fn read<'a>(
    pairs: impl IntoIterator<Item = (&'a str, &'a str)>,
    page_parameters: &[&'static str],
) -> Result<(Options, Vec<NearMiss>), OptionError> {
    let mut options = Options::default();
    let mut near_misses = Vec::new();
    for (name, text) in pairs {
        if page_parameters.contains(&name) {
            continue;
        }
        if vocabulary::named(name).is_some() {
            vocabulary::set_from_text(&mut options, name, text)?;
        } else if let Some(meant) = similar_name(name, page_parameters) {
            let given = name.to_owned();
            near_misses.push(NearMiss { given, meant });
        }
    }
    Ok((options, near_misses))
}

/// Finds a known name that is one slip of the finger away, whatever joins its words.
fn similar_name(name: &str, page_parameters: &[&'static str]) -> Option<&'static str> {
    let bare = |name: &str| name.replace(['-', '_', ' '], "").to_ascii_lowercase();
    let option_names = vocabulary::all().map(|option| option.name);
    let mut known_names = option_names.chain(page_parameters.iter().copied());
    known_names.find(|known| strsim::osa_distance(&bare(name), &bare(known)) <= 1)
}
