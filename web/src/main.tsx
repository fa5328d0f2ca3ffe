import "./look/fonts.css";
import "./look/base.css";
import "./look/surfaces.css";
import "./ui/controls.css";
import "./ui/overlays.css";
import "./ui/pictures.css";
import "./fetch-first";
import { render } from "preact";
import { App } from "./App";

render(<App />, document.getElementById("app") as HTMLElement);
