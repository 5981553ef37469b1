//! Getting back into an account, and onto another device.

use std::fs;

use lozenge_tests::{Server, eventually};
use mail_parser::MessageParser;

use super::machine::Machine;
use super::pty::Pty;
use crate::neighbours::Neighbour;

#[tokio::test]
async fn a_recovery_code_and_a_link_each_let_one_more_device_in() {
    let server = Server::start().await;
    let [home, work, phone] = [(); 3].map(|()| Machine::using(&server.host()));
    let mut pty = Pty::start(&home, "--name Ada");
    pty.until("Play now").await;
    pty.press("a");
    pty.click_on("Register").await;
    pty.press("\rcorrect horse\rcorrect horse\r");
    let screen = pty.until("Keep it safe").await;
    let first = screen.split_whitespace().find(|word| word.matches('-').count() >= 3).unwrap();

    let typed = format!("{}\nbattery staple\n", first.to_lowercase());
    let second = work.pipe(&typed, "recover ada --json").await.json()["recovery_code"].take();
    home.run("matches").await.fails(1, "Ada has been logged out");
    phone.pipe(&typed, "recover Ada").await.fails(4, "recovery code is wrong");
    work.pipe("battery staple", "account recovery-code").await.says("Your recovery code");
    let stale = format!("{}\nbattery staple\n", second.as_str().unwrap());
    phone.pipe(stale, "recover Ada").await.fails(4, "recovery code is wrong");

    let link = work.run("devices link").await.ok();
    phone.run(&format!("recover {link}")).await.fails(2, "lozenge login");
    phone.run(&format!("login {link}")).await.says("You are Ada on");
    home.run(&format!("login {link}")).await.fails(4, "has been used");
    let devices = work.run("devices").await.ok();
    let other =
        devices.lines().find(|row| row.contains("another device: lozenge-terminal")).unwrap();
    work.run(&format!("devices revoke {}", &other[..36])).await.ok();
    phone.run("matches").await.fails(1, "Ada has been logged out");
}

#[tokio::test]
async fn pasted_links_confirm_an_address_and_reset_a_password() {
    // The server's port is not known until it has started, so its links are given that afterwards.
    const SITE: &str = "http://127.0.0.1:0";
    let mut smtp = Neighbour::new();
    let listen = format!("--listen=127.0.0.1:{}", smtp.port);
    smtp.start("aiosmtpd", &["--nosetuid", &listen, "--class=aiosmtpd.handlers.Mailbox", "mail"])
        .await;
    let setup = Server::setup().with("LOZENGE_SMTP_URL", format!("smtp://127.0.0.1:{}", smtp.port));
    let server = setup.with("LOZENGE_PUBLIC_URL", SITE).start().await;
    let mailed = async |page: &str| {
        let link_in = |file: std::io::Result<fs::DirEntry>| {
            let mail = fs::read(file.unwrap().path()).unwrap();
            let body = MessageParser::new().parse(&mail)?.body_text(0)?.into_owned();
            let code =
                body.lines().find_map(|line| line.strip_prefix(&format!("{SITE}/{page}#")))?;
            Some(format!("http://{}/{page}#{code}", server.host()))
        };
        let folder = smtp.folder.path().join("mail/new");
        eventually(page, async || fs::read_dir(&folder).unwrap().find_map(link_in)).await
    };

    let (home, work) = (Machine::of("Ada", &server).await, Machine::using(&server.host()));
    home.pipe("correct horse", "account email ada@example.org").await.says("not confirmed yet");
    work.run(&format!("account email <{}>", mailed("confirm").await)).await.ok();
    home.run("account email").await.says("ada@example.org is confirmed");

    work.run("recover --email ada@example.org").await.ok();
    let link = mailed("reset").await;
    work.pipe("short", &format!("recover {link}")).await.fails(4, "8");
    let mut pty = Pty::start(&work, "");
    pty.until("Play now").await;
    pty.press(&format!("\x1b[200~{link}\x1b[201~\r"));
    pty.until("New password").await;
    pty.press("battery staple\rbattery staple\r");
    pty.until("Keep it safe").await;
    home.pipe("other words", &format!("recover {link}")).await.fails(4, "has been used");
    home.pipe("battery staple", "login Ada").await.says("You are Ada");
}
