//! What Linux reports about this process.

/// A figure of `/proc/self/status` that is given in kB, in MB.
pub fn megabytes(field: &str) -> f64 {
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let line = status.lines().find_map(|line| line.strip_prefix(field));
    let kilobytes = line.and_then(|line| {
        line.trim_matches(|mark: char| !mark.is_ascii_digit())
            .parse()
            .ok()
    });
    kilobytes.unwrap_or(f64::NAN) / 1000.0
}
