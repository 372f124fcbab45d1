// Most runs read no docs and search none. Only CommonJS can put off loading a library and stay synchronous.
exports.loadMarkdownIt = () => require("markdown-it");
exports.loadMiniSearch = () => require("minisearch");
