//! A producer's choice of partition.

use crc::{CRC_32_ISO_HDLC, Crc, NoTable};
use rand_core::RngCore;

/// The default `batch.size`, after which records with no key move to another partition.
const STICKY_BYTES: u64 = 16_384;

/// How a client turns a key into a partition. Clients that differ here send one key to two partitions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Partitioner {
    /// Java's, which KafkaJS has too.
    Murmur2,
    /// librdkafka's `consistent_random`.
    Crc32,
}

impl Partitioner {
    /// The key's partition is this, modulo the count. None if the key counts as no key.
    pub fn hash(self, key: &str) -> Option<u32> {
        const CRC32: Crc<u32, NoTable> = Crc::<u32, NoTable>::new(&CRC_32_ISO_HDLC);
        match self {
            Self::Murmur2 => Some(murmur2(key.as_bytes()) & 0x7fff_ffff),
            Self::Crc32 => (!key.is_empty()).then(|| CRC32.checksum(key.as_bytes())),
        }
    }

    pub fn partition(self, key: &str, partitions: u16) -> Option<u16> {
        self.hash(key)
            .map(|hash| partition_for_hash(hash, partitions))
    }
}

/// Kafka's variant of 32-bit MurmurHash2.
pub fn murmur2(data: &[u8]) -> u32 {
    const M: u32 = 0x5bd1_e995;
    let (words, tail) = data.as_chunks::<4>();
    let mut hash = words
        .iter()
        .fold(0x9747_b28c ^ data.len() as u32, |hash, &word| {
            let mixed = u32::from_le_bytes(word).wrapping_mul(M);
            hash.wrapping_mul(M) ^ (mixed ^ mixed >> 24).wrapping_mul(M)
        });
    if !tail.is_empty() {
        let last_word = tail
            .iter()
            .rev()
            .fold(0, |word, &byte| word << 8 | u32::from(byte));
        hash = (hash ^ last_word).wrapping_mul(M);
    }
    hash = (hash ^ hash >> 13).wrapping_mul(M);
    hash ^ hash >> 15
}

/// The partition of a key with this `Partitioner::hash`.
pub fn partition_for_hash(hash: u32, partitions: u16) -> u16 {
    (hash % u32::from(partitions)) as u16
}

/// Sends records with no key to one random partition until it has had a batch's worth.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct StickyPartitioner {
    partition: Option<u16>,
    bytes: u64,
}

impl StickyPartitioner {
    /// The partition that it sticks to, which it picks if it has none.
    pub fn partition(&mut self, partitions: u16, random: &mut impl RngCore) -> u16 {
        *self
            .partition
            .get_or_insert_with(|| (random.next_u32() % u32::from(partitions)) as u16)
    }

    /// Counts a completed batch.
    pub fn sent(&mut self, partition: u16, bytes: u64) {
        if self.partition == Some(partition) {
            self.bytes += bytes;
            if self.bytes >= STICKY_BYTES {
                *self = Self::default();
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn keys_land_where_kafka_puts_them() {
        for (key, hash, partitions) in [
            ("21", -973_932_308, [0, 0, 0]),
            ("foobar", -790_332_482, [0, 2, 0]),
            ("a-little-bit-longer-string", -1_486_304_829, [2, 3, 5]),
            ("abc", 479_470_107, [0, 3, 3]),
            ("", 275_646_681, [0, 1, 3]),
        ] {
            assert_eq!(murmur2(key.as_bytes()) as i32, hash, "{key}");
            assert_eq!(
                [3, 4, 6].map(|count| Partitioner::Murmur2.partition(key, count).unwrap()),
                partitions,
                "{key}"
            );
        }
    }
}
