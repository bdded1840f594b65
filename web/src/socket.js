// The connection to an online room. src/net/client/page_socket.rs is the other half.

/** A hidden tab reads nothing, so its connection is closed before it fills the memory. */
const MOST_UNREAD = 20_000;

/**
 * @typedef {object} Connection
 * @property {number} number Tells this connection from those before it.
 * @property {WebSocket} [socket]
 * @property {Uint8Array[]} unread An empty message stands for the end of the connection.
 * @property {Uint8Array<ArrayBuffer>[]} unsent These wait for the socket to open.
 */

/** @type {Connection} */
let current = { number: 0, unread: [], unsent: [] };

/**
 * Opens a connection in place of the last one.
 * @param {string} address
 * @returns {number} What `closeSocket` takes.
 */
export function openSocket(address) {
  closeSocket(current.number);
  current = { number: current.number + 1, unread: [], unsent: [] };
  try {
    connect(current, address);
  } catch {
    // A page on https may not open a plain socket.
    current.unread.push(new Uint8Array());
  }
  return current.number;
}

/**
 * @param {Connection} connection
 * @param {string} address
 */
function connect(connection, address) {
  const socket = new WebSocket(address);
  socket.binaryType = "arraybuffer";
  socket.addEventListener("open", () => {
    for (const bytes of connection.unsent) socket.send(bytes);
    connection.unsent = [];
  });
  socket.addEventListener("message", (event) => {
    connection.unread.push(new Uint8Array(event.data));
    if (connection.unread.length > MOST_UNREAD) socket.close();
  });
  socket.addEventListener("close", () => connection.unread.push(new Uint8Array()));
  connection.socket = socket;
}

/** @param {number} number */
export function closeSocket(number) {
  if (number === current.number) current.socket?.close();
}

/** @param {Uint8Array<ArrayBuffer>} bytes They lie in the game's memory, so one that waits is copied. */
export function sendMessage(bytes) {
  if (current.socket?.readyState === WebSocket.OPEN) {
    current.socket.send(bytes);
  } else if (current.socket?.readyState === WebSocket.CONNECTING) {
    current.unsent.push(bytes.slice());
  }
}

/** @returns {Uint8Array | undefined} An empty message once the socket has closed. */
export function takeMessage() {
  return current.unread.shift();
}
