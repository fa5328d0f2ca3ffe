import { useEffect } from "preact/hooks";
import { keyring } from "../api/keyring";
import { connect } from "../api/socket";
import { loaded } from "../api/store";
import { Table } from "./Table";

export function Seated({ slot }: { slot: string }) {
  useEffect(() => {
    const key = keyring.peek()[slot];
    if (key) connect(key);
  }, []);
  return loaded.value ? <Table /> : null;
}
