//! Reads the settings and the networks that the command line names.

use std::path::Path;
use std::sync::Arc;
use std::{fs, io};

use mine_hint::tuning::network::{Network, Weights};
use mine_hint::tuning::{NetworkSource, Settings};

pub(super) fn read_network(path: &Path) -> io::Result<Weights> {
    let bytes = fs::read(path)?;
    // Writing the weights out again checks their sum.
    let weights = Weights::from_bytes(&bytes).filter(|weights| weights.to_bytes() == bytes);
    weights
        .map(|weights| *weights)
        .ok_or_else(|| io::Error::other(format!("{} is damaged, or is not for this network", path.display())))
}

/// Reads changes to the default settings, such as `deep=false,fifty_fifties=false`.
/// `network` is a file of weights, or `none`.
pub(super) fn parse(text: &str) -> io::Result<Settings> {
    let (networks, changes): (Vec<_>, Vec<_>) =
        text.split(',').filter_map(|change| change.split_once('=')).partition(|&(key, _)| key == "network");
    let changes: Vec<String> = changes.iter().map(|(key, value)| format!("\"{key}\": {value}")).collect();
    let mut settings: Settings = serde_json::from_str(&format!("{{{}}}", changes.join(",")))?;
    settings.network = match networks.last() {
        None => NetworkSource::Shipped,
        Some((_, "none")) => NetworkSource::Other(None),
        Some((_, path)) => NetworkSource::Other(Some(Arc::new(Network::new(&read_network(Path::new(path))?)))),
    };
    Ok(settings)
}
