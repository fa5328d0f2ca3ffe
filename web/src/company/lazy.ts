import { lazy } from "../ui";

// Somebody who plays alone never fetches these.
export const CompanyButton = lazy(async () => (await import("./Company")).CompanyButton);
export const WaitingFor = lazy(async () => (await import("./Company")).WaitingFor);
export const Missed = lazy(async () => (await import("./Company")).Missed);
export const Typists = lazy(async () => (await import("./Company")).Typists);
