import { type Signal, signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { apiResponse } from "../api/http";
import { online } from "../api/store";

/** An address in this page's memory; undefined while it is coming, and null where it didn't come. */
type Address = string | null | undefined;

const addresses = new Map<string, Signal<Address>>();
const asked = new Set<string>();

async function fetchInto(address: Signal<Address>, picture: string): Promise<void> {
  asked.add(picture);
  try {
    const reply = await apiResponse("GET ~/pictures/{picture}", { path: { picture } });
    address.value = URL.createObjectURL(await reply.blob());
  } catch {
    asked.delete(picture);
    address.value = null;
  }
}

/** An `<img>` can't send the seat's token, so a picture is fetched, once, and again only after a failure. */
export function usePicture(picture: string | null | undefined): Address {
  if (picture && !addresses.has(picture)) addresses.set(picture, signal());
  const address = picture ? addresses.get(picture) : undefined;
  useEffect(() => {
    if (picture && address && !asked.has(picture)) fetchInto(address, picture);
  }, [picture, picture && online.value]);
  return address ? address.value : null;
}
