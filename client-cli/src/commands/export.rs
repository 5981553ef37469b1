//! Saving an export as it streams in.

use std::fs::File;
use std::io::{self, IsTerminal, Write, stdout};
use std::path::Path;

use anyhow::{Context as _, Result, bail};
use indicatif::{ProgressBar, ProgressStyle};
use lozenge_client::Download;
use lozenge_protocol::ExportFormat;

use super::{Context, matches};
use crate::args::Filters;
use crate::catalogue::t;
use crate::terminal::{aside, harmless};

pub(super) async fn matches(
    context: &Context,
    filters: Filters,
    format: Option<ExportFormat>,
    path: Option<&Path>,
) -> Result<()> {
    // not-words: a file's extension.
    let named_csv =
        path.and_then(Path::extension).is_some_and(|end| end.eq_ignore_ascii_case("csv"));
    let format = format.unwrap_or(if named_csv { ExportFormat::Csv } else { ExportFormat::Ndjson });
    let (client, filter) = matches::filtered(context, filters).await?;
    let held_back = |matches| t!("term-export-held-back", matches = matches);
    save(client.export(format, &filter).await?, path, held_back).await
}

/// Writes `download`, and then says how many matches it lacks, in the words of `held_back`.
pub(super) async fn save(
    download: Download,
    path: Option<&Path>,
    held_back: impl Fn(u64) -> String,
) -> Result<()> {
    let lacking = download.held_back().filter(|&count| count > 0);
    write(download, path).await?;
    lacking.map(held_back).into_iter().for_each(aside);
    Ok(())
}

/// Writes `download` to `path`, or to standard output. A file appears only once it is whole.
pub(super) async fn write(download: Download, path: Option<&Path>) -> Result<()> {
    let Some(path) = path.filter(|&path| path != Path::new("-")) else {
        return if stdout().is_terminal() {
            show(download).await
        } else {
            copy(download, stdout()).await
        };
    };
    let name = path.display().to_string();
    let cannot = || t!("term-cannot-write", file = name.as_str());
    // A pipe or a device must be written to, not replaced.
    if path.metadata().is_ok_and(|found| !found.is_file()) {
        return copy(download, File::create(path).with_context(cannot)?).await;
    }
    let target = path.canonicalize().unwrap_or_else(|_| path.to_owned());
    let folder =
        target.parent().filter(|folder| *folder != Path::new("")).unwrap_or(Path::new("."));
    let mut file = tempfile::NamedTempFile::new_in(folder).with_context(cannot)?;
    if let Ok(old) = target.metadata() {
        file.as_file().set_permissions(old.permissions()).with_context(cannot)?;
    }
    // Ctrl-C is caught, so that the unfinished file is removed.
    tokio::select! {
        copied = copy(download, &mut file) => copied?,
        Ok(()) = tokio::signal::ctrl_c() => bail!(t!("term-export-interrupted", file = name)),
    }
    file.persist(&target).with_context(cannot)?;
    aside(t!("term-export-saved", file = name));
    Ok(())
}

async fn copy(mut download: Download, mut to: impl Write) -> Result<()> {
    // The bar is drawn on standard error, and only if that is a terminal. It fills in the braces.
    let done = "{human_pos}";
    let (bar, template) = match download.total() {
        Some(total) => (
            ProgressBar::new(total),
            t!(
                "term-export-progress",
                bar = "{wide_bar}",
                done = done,
                total = "{human_len}",
                time = "{eta}"
            ),
        ),
        None => (ProgressBar::no_length(), t!("term-export-lines", done = done)),
    };
    let bar = bar
        .with_style(ProgressStyle::with_template(&template)?.progress_chars("=> "))
        .with_finish(indicatif::ProgressFinish::AndClear);
    while let Some(chunk) = download.chunk().await? {
        to.write_all(&chunk)?;
        bar.inc(chunk.iter().filter(|&&byte| byte == b'\n').count() as u64);
    }
    Ok(to.flush()?)
}

/// On a terminal an export is text like any other, so it may not hold escape sequences.
async fn show(mut download: Download) -> Result<()> {
    let print = |lines: &[u8]| -> io::Result<()> {
        let text = String::from_utf8_lossy(lines);
        text.lines().try_for_each(|line| writeln!(stdout(), "{}", harmless(line)))
    };
    let mut unprinted = Vec::new();
    while let Some(chunk) = download.chunk().await? {
        unprinted.extend(chunk);
        let whole = unprinted.iter().rposition(|&byte| byte == b'\n').map_or(0, |end| end + 1);
        print(unprinted.drain(..whole).as_slice())?;
    }
    Ok(print(&unprinted)?)
}
