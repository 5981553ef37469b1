/** Starts the browser client. */

import { render } from "preact";
import { startConnection } from "./api/connection.ts";
import { App } from "./app/App.tsx";
import { startRouter } from "./app/router.ts";
import { startCalls } from "./match/calls.ts";
import { startChannel } from "./notifications/channel.ts";
import { startInbox } from "./notifications/inbox.ts";
import { startPush } from "./notifications/push.ts";
import { startCatalogue } from "./state/catalogue.ts";
import { keepSessionInCookie } from "./state/cookie.ts";
import { applySettings } from "./state/settings.ts";
import { guardGestures } from "./ui/gestures.ts";
import "./styles/index.css";

applySettings();
guardGestures();
startRouter();
startConnection();
startCatalogue();
keepSessionInCookie();
startChannel();
startInbox();
startPush();
startCalls();
render(<App />, document.getElementById("app") ?? document.body);
