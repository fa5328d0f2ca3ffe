/** Every request and socket leaves the page here, so the site, which has no server, replaces this file. */

/** `address` is relative to the page. */
export const sendRequest = (address: string, init: RequestInit) => fetch(address, init);

export const openSocket = (address: string) =>
  new WebSocket(new URL(address, location.href).href.replace(/^http/, "ws"));

interface Upload {
  headers: Record<string, string>;
  file: File;
  /** Hears the share of the file that has gone. */
  onSent: (share: number) => void;
  /** Hears the reply so far. */
  onReply: (text: string) => void;
}

/** Posts a file and reports its progress, which fetch can't. Resolves to the reply, or to "" if there was none. */
export function sendFile(address: string, { headers, file, onSent, onReply }: Upload): Promise<string> {
  const request = new XMLHttpRequest();
  request.open("POST", address);
  for (const [name, value] of Object.entries(headers)) request.setRequestHeader(name, value);
  request.upload.onprogress = ({ loaded, total }) => onSent(loaded / total || 0);
  request.onprogress = () => onReply(request.responseText);
  return new Promise((resolve) => {
    request.onloadend = () => resolve(request.responseText);
    request.send(file);
  });
}
