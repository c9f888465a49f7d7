//! Reads and writes a network's weights, which the tuner in tools/tune fits.
//!
//! The file is [`MAGIC`], a 64-bit checksum, and then an `f32` for each weight in the order of [`Weights::parts`], all
//! little-endian. So that it compresses, it has every weight's first byte, then every second one, and so on. Only a
//! test and the tuner check the sum, by writing the weights out again.

use std::sync::LazyLock;

use super::Network;
use super::shape::Weights;

const MAGIC: &[u8] = b"MINEHINT";
const FILE: &[u8] = include_bytes!("weights.bin");

impl Network {
    /// The network that is built in. It loads on first use.
    pub fn shipped() -> &'static Self {
        static SHIPPED: LazyLock<Network> =
            LazyLock::new(|| Network::new(&Weights::from_bytes(FILE).expect("the built-in weights fit the network")));
        &SHIPPED
    }
}

impl Weights {
    /// `None` unless the file has a finite number for each weight of this network, and nothing more.
    /// They are too large to move about on a small stack.
    pub fn from_bytes(bytes: &[u8]) -> Option<Box<Self>> {
        let body = bytes.strip_prefix(MAGIC)?.get(size_of::<u64>()..)?;
        let (mut network, (count, rest)) = (Box::<Self>::default(), (body.len() / 4, body.len() % 4));
        let mut numbers =
            (0..count).map(|index| f32::from_le_bytes([0, 1, 2, 3].map(|byte| body[byte * count + index])));
        for weight in network.parts().flatten() {
            *weight = numbers.next().filter(|number| number.is_finite())?;
        }
        (numbers.next().is_none() && rest == 0).then_some(network)
    }

    #[cfg(any(test, feature = "tune"))]
    pub fn to_bytes(&self) -> Vec<u8> {
        let words: Vec<u32> = self.rounded().parts().flatten().map(|weight| weight.to_bits()).collect();
        // FNV-1a, with a whole word where that has a byte.
        let mix = |sum: u64, &word: &u32| (sum ^ u64::from(word)).wrapping_mul(0x100_0000_01b3);
        let header = MAGIC.iter().copied().chain(words.iter().fold(0xcbf2_9ce4_8422_2325, mix).to_le_bytes());
        header.chain((0..4).flat_map(|byte| words.iter().map(move |word| word.to_le_bytes()[byte]))).collect()
    }

    /// Without the bits that [`Network::new`] drops, which halves the compressed file.
    #[cfg(any(test, feature = "tune"))]
    fn rounded(&self) -> Self {
        use super::layer::WEIGHT_ONE;
        use super::shape::{CODE, MESSAGE_SCALE};
        let round = |weight: f32, scale: f32| (weight * scale * WEIGHT_ONE).round() * scale.recip() / WEIGHT_ONE;
        let mut rounded = self.clone();
        rounded.layers().flat_map(|[weights, _]| weights).for_each(|weight| *weight = round(*weight, 1.0));
        let fitted = self.encoders.iter().flat_map(|encoder| &encoder.rounds);
        for (layer, fitted) in rounded.encoders.iter_mut().flat_map(|encoder| &mut encoder.rounds).zip(fitted) {
            let messages =
                layer.weights[CODE..].as_flattened_mut().iter_mut().zip(fitted.weights[CODE..].as_flattened());
            messages.for_each(|(weight, &fitted)| *weight = round(fitted, MESSAGE_SCALE));
        }
        rounded
    }
}

#[cfg(test)]
mod tests {
    use super::{FILE, Weights};

    fn is_intact(bytes: &[u8]) -> bool {
        Weights::from_bytes(bytes).is_some_and(|weights| weights.to_bytes() == bytes)
    }

    #[test]
    fn the_shipped_weights_have_their_checksum() {
        assert!(is_intact(FILE));
        for index in [8, 16, 70_001, FILE.len() - 1] {
            let mut bytes = FILE.to_vec();
            bytes[index] ^= 1;
            assert!(!is_intact(&bytes), "{index}");
        }
    }

    #[test]
    fn weights_that_do_not_fit_the_network_are_refused() {
        let mut network = Weights::default();
        network.wide.biases[3] = f32::NAN;
        let [longer, far_longer] = [1, 4].map(|more| [FILE, &vec![0; more]].concat());
        for bytes in [&[], &FILE[..12], &FILE[1..], &FILE[..FILE.len() - 4], &longer, &far_longer, &network.to_bytes()]
        {
            assert!(Weights::from_bytes(bytes).is_none(), "{} bytes", bytes.len());
        }
    }
}
