//! Counts the connections, in all and from each address.

use crate::limits::{CONNECTIONS, CONNECTIONS_AN_ADDRESS};
use std::collections::HashMap;
use std::net::{IpAddr, Ipv6Addr};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

/// `None` counts them all.
#[derive(Clone, Default)]
pub struct Door(Arc<Mutex<HashMap<Option<IpAddr>, usize>>>);

/// It counts until it is dropped.
pub struct Pass(Door, Option<IpAddr>);

impl Door {
    pub fn admit(&self, address: Option<IpAddr>) -> Option<Pass> {
        let mut counts = lock(&self.0);
        let count = counts.entry(address).or_default();
        (*count < address.map_or(CONNECTIONS, |_| CONNECTIONS_AN_ADDRESS)).then(|| {
            *count += 1;
            Pass(self.clone(), address)
        })
    }
}

impl Drop for Pass {
    fn drop(&mut self) {
        let mut counts = lock(&self.0.0);
        match counts.get_mut(&self.1) {
            Some(count @ 2..) => *count -= 1,
            _ => _ = counts.remove(&self.1),
        }
    }
}

/// One household has a whole network of IPv6 addresses.
pub fn household(address: IpAddr) -> IpAddr {
    match address.to_canonical() {
        IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
        address => address,
    }
}

pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
