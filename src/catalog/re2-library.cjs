// Many runs need only built-in patterns that V8 can run. Only CommonJS can put loading off and stay synchronous.
exports.loadRe2 = () => require("re2js");
