//! Getting back into an account, and onto another device.

use lozenge_tests::Server;

use super::machine::Machine;
use super::pty::Pty;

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
