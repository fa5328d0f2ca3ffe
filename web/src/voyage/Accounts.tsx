import { view } from "../api";
import { figure, inPort, voyage } from "./current";
import "./voyage.css";

/** The purse, and what is owed and owned. */
export function Accounts() {
  // The voyage's own figures wait for the port to end.
  const stores = (inPort() && view.value.story?.items) || voyage().stores;
  return (
    <dl class="voyage-accounts screen">
      {[{ name: "Credits in the purse", count: view.value.credits }, ...stores].map(({ name, count }) => (
        <div key={name}>
          <dt class="label">{name}</dt>
          <dd class="readout">{figure(count)}</dd>
        </div>
      ))}
    </dl>
  );
}
