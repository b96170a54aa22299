// Wine 8 lacks the socket option TCP_KEEPALIVE, so every connection that `fetch` makes would fail.
process.getBuiltinModule('node:net').Socket.prototype.setKeepAlive = function () {
  return this;
};
