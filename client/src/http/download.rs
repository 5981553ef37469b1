//! An export, read as it arrives.

use reqwest::Response;

use crate::Error;

/// An export on its way from the server. It is never held in memory whole.
#[derive(Debug)]
pub struct Download {
    response: Response,
}

impl Download {
    pub(super) fn new(response: Response) -> Self {
        Self { response }
    }

    /// How many matches it holds, if the server said.
    pub fn total(&self) -> Option<u64> {
        self.count("x-total-count")
    }

    /// How many matches that were asked for have no record yet, being open, sealed or today's daily
    /// deal.
    pub fn held_back(&self) -> Option<u64> {
        self.count("x-held-back")
    }

    fn count(&self, header: &str) -> Option<u64> {
        self.response.headers().get(header)?.to_str().ok()?.parse().ok()
    }

    /// The next bytes, which may end anywhere in a line; `None` after the last. An export that was
    /// cut short ends in an error.
    pub async fn chunk(&mut self) -> Result<Option<Vec<u8>>, Error> {
        Ok(self.response.chunk().await.map_err(Error::lost)?.map(Vec::from))
    }
}
