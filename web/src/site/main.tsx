import "../look/fonts.css";
import "../look/base.css";
import "../look/surfaces.css";
import "../ui/controls.css";
import "../ui/overlays.css";
import "../ui/pictures.css";
import "../fetch-first";
import { render } from "preact";
import { hostKey } from "../api/keyring";
import { edition } from "../table/edition";
import { Challenge } from "./Challenge";
import { Friends } from "./Friends";
import { Menu } from "./Menu";
import { Notices } from "./Notices";
import { printLog, printSheets } from "./printing";
import { Site } from "./Site";
import { keepForOffline } from "./updates";
import "./site.css";

hostKey.value = "this browser"; // as in drifting/site/hub.py
edition.site = { Menu, Notices, Friends, Challenge, printSheets, printLog };
keepForOffline();

render(<Site />, document.getElementById("app") as HTMLElement);
