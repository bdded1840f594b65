// The connection to an online room. src/online/page_socket.rs is the other half.

/** A hidden tab reads nothing, so its connection is given up before it fills the memory. */
const MOST_UNREAD = 20_000;

/** @type {{ number: number, socket?: WebSocket, unread: Uint8Array[], unsent: Uint8Array<ArrayBuffer>[] }} */
let current = { number: 0, unread: [], unsent: [] };

/**
 * @param {string} address
 * @returns {number} What `closeSocket` takes.
 */
export function openSocket(address) {
  closeSocket(current.number);
  /** @type {typeof current} */
  const own = (current = { number: current.number + 1, unread: [], unsent: [] });
  const end = () => own.unread.push(new Uint8Array());
  try {
    const socket = (own.socket = Object.assign(new WebSocket(address), { binaryType: "arraybuffer" }));
    socket.addEventListener("open", () => own.unsent.splice(0).forEach((bytes) => socket.send(bytes)));
    socket.addEventListener("message", ({ data }) => {
      if (own.unread.push(new Uint8Array(data)) > MOST_UNREAD) socket.close();
    });
    socket.addEventListener("close", end);
  } catch {
    // A page on https may not open a plain socket.
    end();
  }
  return own.number;
}

/** @param {number} number */
export function closeSocket(number) {
  if (number === current.number) current.socket?.close();
}

/** @param {Uint8Array<ArrayBuffer>} bytes They lie in the game's memory. */
export function sendMessage(bytes) {
  if (current.socket?.readyState === WebSocket.OPEN) current.socket.send(bytes);
  else if (current.socket?.readyState === WebSocket.CONNECTING) current.unsent.push(bytes.slice());
}

/** @returns {Uint8Array | undefined} An empty one once the socket has closed. */
export const takeMessage = () => current.unread.shift();
