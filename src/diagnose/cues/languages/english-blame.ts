import type { Language } from "../language.js";

/** The English phrases that bear on whose fault a failure is. */
export const ENGLISH_BLAME: Language = {
  "last-good-version": [
    ["v0.4.1 ✅", /(?:^|\n)(?:PROJECT )?v?\d{1,2}\.[\w.]{1,12}:? ?[✅✔]/],
    [
      "start-up is fail with 0.3.8 (but success with 0.3.7)",
      /(?<!not |n't |no )\b(?:success(?:ful(?:ly)?)?|succeed(?:s|ed)?|pass(?:es|ed)?|good|normal(?:ly)?|no (?:such |this )?(?:problem|issue|error|bug)s?) (?:in|on|with|at|using|under) (?:the )?(?:PROJECT[ =-]{0,2})?(?:version |release )?v?\d{1,2}\.\d{1,3}\.\d/,
    ],
    [
      "0.3.7 ok, 0.3.8 fail",
      /(?<![\d.])\d{1,2}\.\d{1,3}\.[\w.]{1,10}(?: version)?[ :,=>-]{1,4}(?:is |was |can |has |have )?(?:ok(?:ay)?\b|good\b|fine\b|normal|success|pass(?:es|ed)?\b|work(?:s|ed)?\b|run (?:well|ok|normal)|no (?:such |this )?(?:problem|issue|error|bug))/,
    ],
    [
      "this does not happen in 0.5.2",
      /(?:\bnot|n't|\bnever) (?:happen|occur|appear|exist|reproduce|present|seen?|have this (?:problem|issue|error))(?:s|ed|red)? (?:in|on|with|before|until) (?:the )?(?:PROJECT )?(?:version |release )?(?:v?\d{1,2}\.\d|previous|earlier|older|old\b|#\d|pr\b|CHANGE)/,
    ],
    [
      "old version is ok, new version fail",
      /\b(?:old|older|previous|last|before) (?:version|release|one)s? (?:is |was |can |has )?(?:ok\b|good|fine|normal|work|run|success|no (?:problem|issue|error))/,
    ],
    [
      "this broke from #2940",
      /\b(?:broke|broken|breaks|started|fail(?:s|ed|ing)?) (?:from|since|after|as of) (?:#\d|CHANGE|pr\b|commit)|\bas of (?:#\d|CHANGE|commit)|\b(?:after|since) CHANGE/,
    ],
    [
      "it worked yesterday",
      /(?<!not |n't )\b(?:worked|was (?:ok|fine|working)) (?:fine |well |just )?(?:yesterday|last (?:week|month|release|version)|until (?:recently|today|now|yesterday))/,
    ],
    ["this is a regression", /(?<!linear |logistic |not a )\bregression\b(?!\?)|\bbisect/],
    [
      "it worked with 0.5.2",
      /(?<!not |n't )\b(?:work(?:s|ed|ing)?|fine|ok)(?: fine| well| correctly| normally| perfectly)? (?:in|on|with|under|until|for) (?:the )?(?:PROJECT[ =]{0,2})?(?:version |release |build |commit )?(?:v?\d{1,2}\.\d|b\d{4})/,
    ],
    [
      "v0.5.2 works",
      /(?:\bv|PROJECT[ =]{0,2}|version |(?<![\w.])(?=0\.))\d{1,2}\.[\w.]{1,14},? (?:it |this )?(?:works|worked|(?:is|was) (?:fine|ok|working|normal)|(?:runs|ran) (?:fine|well|ok))/,
    ],
    [
      "the previous release was fine",
      /\b(?:previous|earlier|older|old|prior) (?:PROJECT )?(?:version|release|build|commit|image)/,
      /\b(?:(?<!not |n't )work|fine|ok\b|no (?:such )?(?:problem|issue|error))/,
    ],
    [
      "it worked before the last release",
      /(?<!not |n't )\bwork(?:s|ed|ing)\b/,
      /\b(?:before (?:the |this )?(?:last |latest |new )?(?:release|version|v?\d|commit|#\d|pr\b)|(?:previous|earlier|older) (?:version|release|build|commit))/,
    ],
    [
      "after updating to 0.5.3",
      /\b(?:after|since|when) (?:i |we )?(?:updat|upgrad)(?:e|ed|ing) (?:(?:to|from) (?:the )?(?:v?\d|latest|nightly|new|main|master)|(?:to )?PROJECT)|\b(?:updat|upgrad)(?:ed|ing) (?:PROJECT )?from v?\d/,
    ],
    [
      "2.0.0 pulls the libraries in and 2.0.1 does not",
      /\d\.\d{1,3} [a-z]/,
      /\b(?:and|but|while|whereas) (?:not (?:in |with |on )?v?\d{1,2}\.\d|v?\d{1,2}\.[\d.]{1,8} (?:does not|doesn't|fails))/,
    ],
    [
      "it cannot run in build 4409 but can run in 4406",
      /\bbut (?:it )?(?:can run|runs|works|worked) (?:in|on|with) (?:release|build|version)?[ -]?[bv]?\d{4}\b/,
    ],
    [
      "since installing the latest release",
      /\b(?:since|starting (?:from|with)) (?:installing |pulling )?(?:the )?(?:PROJECT )?(?:version |release |build )?(?:v?\d{1,2}\.\d|b\d{4}|#\d|commit|latest|last (?:update|release))/,
    ],
    [
      "introduced by #26247",
      /\b(?:introduced|caused|broken|broke|started) (?:in|by|with|after|since) (?:the |this )?(?:v?\d{1,2}\.\d|#\d|pr\b|commit|https:\/\/github|[\da-f]{7,40}\b)|\b(?:after|before) (?:this |the )?(?:commit|pr\b|#\d)/,
    ],
    [
      "rolling back to the tag helps",
      /\b(?:(?:i |we )revert|revert(?:ing|ed)|roll(?:ing|ed)? ?back|downgrad(?:e|ed|ing)) (?:back )?(?:to|PROJECT|this|that|#\d|commit)|\b(?:last|known)[ -](?:good|working)\b/,
    ],
  ],
  "names-the-fault": [
    [
      "This looks like a design flaw in Rocket",
      /\b(?:design flaw|flaw in (?:the )?(?:PROJECT|design)|(?:is|like) an? (?:oversight|race condition) in)\b/,
    ],
    ["bisected to a1b2c3d", /\bbisected (?:it |this )?(?:down )?to\b/],
    [
      "yaml isn't listed in pyproject.toml",
      /(?:(?:\bnot|n't) (?:listed|declared) in|\bmissing (?:from|in)) (?:the |your )?(?:pyproject|setup\.(?:py|cfg)|requirements\.txt|package\.json|install_requires)/,
    ],
    [
      "**Root cause**",
      /(?:^|\n)(?:root[- ]cause(?: analysis)?|(?:proposed |suggested |possible |the )?(?:fix|patch)|proposed solution) ?(?::|\n)|HEADING (?:proposed|suggested) (?:solution|change)/,
    ],
    [
      "I am working on a fix",
      /\b(?:working on|i have|i've got|here is|here's) (?:a|the) (?:\w{1,8} )?(?:fix|patch|pr)\b|\bi(?:'ll| will| can| could) (?:fix|patch|contribute)\b(?! (?:it|this) by|[^\n]{0,12}(?:log|more|detail))|\bthe fix (?:is|would be) (?:to|simple|trivial|a one)/,
    ],
    ["It calls the wrong program. Patch:", /\. (?:patch|diff):(?:\n|$)/],
    ["Fixed by #300", /\bfixed (?:by|in) (?:CHANGE|#\d|pr\b)/],
    [
      "the bug is in load_weights()",
      /\b(?:bug|problem|issue|culprit|root cause|fault) (?:is|lies|seems to be|appears to be|comes) (?:in|at|from) (?:the )?(?:function |method |line \d|[\w/.]{1,80}(?:\(\)|\.(?:py|cc|cpp|cu|go|rs|js|ts|java)\b)|[a-z]{1,20}_\w)/,
    ],
    [
      "I can send a pull request",
      /HEADING (?:root cause|fix\b)|\b(?:proposed|suggested) (?:fix|patch)|\b(?:submit|open|send|make|raise|create) a (?:pr|pull request|patch)\b|\b(?:this|following|my) (?:patch|diff) (?:fixes|solves|works)/,
    ],
    [
      "the port is hard-coded",
      /\bhard-?coded\b|\brace condition\b|\boff[- ]by[- ]one\b|\bmemory leak|\b(?:undeclared|missing) dependency\b/,
    ],
  ],
  "own-ci": [
    [
      "Our Jenkins agent dies",
      /\bour (?:ci|jenkins|buildkite|build ?(?:farm|bots?)) (?:agents?|runners?|workers?|builders?)\b|\bred on (?:main|master|trunk)\b|^TITLE (?:buildkite|jenkins):/,
    ],
    [
      "Title: CI: the lint job cannot start",
      /^TITLE (?:[^\n]{0,30}\[)?(?:ci|infra|builders?|buildbots?|x\/build)[\]:/-]/,
    ],
    [
      "The arm64 builder has been red since yesterday",
      /\b(?:builders?|buildbots?|trybots?|nightly (?:build|job|test|run)s?) (?:is |are |has been |have been |keeps? )?(?:red|failing|broken|fails?\b(?! to))|\b(?:unrelated|every|all) (?:prs?|pull requests?)\b/,
    ],
    [
      "the nightly test is flaky",
      /HEADING [^\n]{0,20}failing test|\bci (?:failure|is (?:broken|failing|red))|\[(?:ci|ci failure|flaky)\]|\bflaky\b|\b(?:PROJECT|nightly|your|upstream|main) ci\b/,
    ],
  ],
  "discusses-the-code": [
    [
      "I looked at the source",
      /\bin the debugger\b|\b(?:look(?:ed|ing)|dug|digging) (?:at|into|through) the (?:source|code)\b/,
    ],
    [
      "this looks related to PR 1316",
      /HEADING first bad commit|\b(?:pr|pull request)(?: #?|#)\d|\bchanges? (?:made )?(?:in|from) #\d/,
    ],
    [
      "after debugging, the root cause seems to be the cache",
      /\bafter (?:some )?debugging\b|\bi (?:debugged|traced (?:it|this|the))|\broot cause (?:is|was|seems|appears)\b|\bnarrowed (?:it|this) down\b/,
    ],
    ["python -m pytest tests/models", /\bpytest (?:-\w{1,4} ){0,3}(?:\.\/)?tests?\//],
  ],
  "asks-for-a-change": [
    [
      "I suggest adding a switch",
      /\b(?:i|we)(?: would|'d)? (?:suggest|propose|recommend)\b|\bit would be (?:nice|great|good|better|helpful) (?:to|if) (?!you could help|some|any)|\b(?:(?:could|can) (?:you|we)|please) (?:add|bump|pin|relax|publish|lower|minimi[sz]e|bundle|ship|consider)\b/,
    ],
    [
      "it should not crash",
      /\bshould(?:n't| not) (?:be )?(?:need|requir|depend|crash|abort)|\b(?:PROJECT|we) should (?!be\b|see|get|have)|\b(?:instead of|rather than) (?:crashing|aborting|failing)|\bgracefully\b/,
    ],
    ["I never asked for that model", /\bi (?:never|did not|didn't) ask(?:ed)? for\b/],
    [
      "I would expect it to accept both",
      /\bi(?: would|'d) expect\b|\b(?:easy|simple|quick|possible|potential) (?:fix|solution) (?:is|would|could|might)\b/,
    ],
    ["Title: [Docs] Wrong flag in the quick start", /TITLE \W{0,2}(?:docs?|documentation)[\]:]/],
    [
      "the README is out of date",
      /\b(?:readme|docs?|documentation)\b/,
      /\b(?:outdated|out of date|incorrect|is wrong|still (?:says|lists|mentions|shows))/,
    ],
    ["the flag is still in the README", /\bstill (?:\w{1,10} )?in the (?:readme|docs?|documentation)/],
  ],
  "states-a-defect": [
    [
      "Title: the new scheduler breaks streaming",
      /TITLE/,
      /\b(?:breaks|broke|(?:is|are|seems) broken|ignores|is ignored|leaks?|should(?! i\b| we\b)|incorrect(?:ly)?|wrongly|misleading|too (?:strict|high))\b/,
    ],
    [
      "Title: a long prompt causes a crash; streaming does not work with LoRA",
      /TITLE/,
      /\b(?:caus(?:es|ing)|crashes (?:when|with|if|on|under)|(?:not|n't) work(?:ing)? (?:with|when|if|for))\b/,
    ],
    [
      "Title: the loader takes the draft's limit instead of the target's",
      /TITLE/,
      /\binstead of\b|\b(?:not|n't) match (?:the )?(?:current|latest)\b/,
    ],
    [
      "Title: the wheel comes without its libraries",
      /TITLE/,
      /\b(?:(?:comes|ships|shipped|published) without|(?:missing|absent) (?:in|from) (?:the )?(?:v?\d|release|wheel|docker|image|package|requirements)|not (?:included|bundled|packaged|shipped))/,
    ],
  ],
  "after-a-while": [
    [
      "it crashes after a few hours",
      /\b(?:after|(?:run|runs|ran|running|serving|works|fine) for) (?:running |serving )?(?:for )?(?:about |around )?(?:a while|some time|a (?:long )?period|(?:a few|several|some|many|\d{1,6}) (?:hours|days|requests))/,
    ],
    [
      "it fails at random under load",
      /\b(?:intermittent|sporadic|occasional|random)ly\b|\b(?:intermittent|sporadic)\b|\bunder (?:heavy |high )?(?:load|concurrency)|\bhigh concurrency|\bstress test/,
    ],
  ],
  "own-artefact": [
    [
      "the official Docker image",
      /\b(?:official|PROJECT(?:'s)?|your|provided|pre-?built|released?|nightly|latest) (?!in |on |with |inside )(?:[\w.]{1,12} ){0,2}(?:image|docker|dockerfile|container|wheels?|binar(?:y|ies))\b/,
    ],
    [
      "built from docker/gpu.Dockerfile",
      /\b(?:repo|repository|project)(?:'s)? (?:own )?(?:image|docker)|[\w-][./]dockerfile|\bdockerfile\.[a-z]|\bthe bundled\b/,
    ],
  ],
  "as-documented": [
    [
      "I ran the provided install script",
      /\b(?:your|the (?:official|provided|included|repo's)) (?:[\w-]{1,12} )?(?:colab|notebook|install(?:er\b|\.sh| script| command))|\b(?:its|your|the repo's) dev ?container/,
    ],
    [
      "I did what the tutorial says",
      /\b(?:what|as|like) (?:the|your) (?:readme|docs?|documentation|guide|tutorial) (?:says?|said|suggests?|shows?)|\b(?:commands?|steps|instructions) (?:from|on|in) (?:your|the) (?:web ?site|home ?page|wiki)/,
    ],
    [
      "I followed the integration guide",
      /\b(?:follow(?:ed|ing)|according to|as (?:described|documented|shown) in|as per) (?:the |your |this )(?:[\w-]{1,20} ){0,3}(?:guide|instructions?|readme|docs?|documentation|tutorial|quick ?start)/,
    ],
    [
      "I ran the README's quick start",
      /\b(?:ran|run|running|copied|copy-pasted|pasted|taken|straight) (?:it |this )?(?:from )?(?:the|your) (?:readme|quick ?start|tutorial|getting[- ]started)/,
    ],
    [
      "the server example from the API reference",
      /\b(?:official|provided|your|documented) (?:example|sample|demo|script|command)|\b(?:example|sample|command|script)s? (?:code )?(?:from|in) the (?:\w{1,12} )?(?:readme|docs?|documentation|reference|repo|guide)/,
    ],
  ],
  "unreleased-build": [
    [
      "I built the main branch",
      /\b(?:main|master) branch\b|\blatest (?:main|master|commit|nightly)\b|\b(?:PROJECT nightly|nightly (?:build|wheel|release))/,
    ],
  ],
  "check-passes": [
    [
      "nvcc --version works",
      /(?:--version|nvidia-smi|rocminfo|is_available\(\)) (?:\w{1,8} )?(?:works|runs fine|is fine|(?:returns|is) true)/,
    ],
    [
      "the library is definitely installed",
      /\b(?:is|are) (?:already|definitely|indeed|correctly) (?:installed|present|there|set)|\b(?:file|library|directory|path) (?:does|definitely) exists?|\b(?:is|are) (?:on|in) (?:my|the) \$?path\b/,
    ],
    [
      "the port is free",
      /\bport (?:\d{2,5} )?is (?:free|not (?:in use|used|occupied))|\b(?:plenty of|more than enough|there is enough|have enough) (?:free )?(?:gpu |disk )?(?:memory|v?ram|space)/,
    ],
    [
      "the disk has 800 GB free",
      /\b(?:disk|drive|partition|volume) (?:still )?has \d{2,4} ?[gt]i?b (?:free|left|available)|\bnothing is (?:listening|running) on\b|\bdocker ps (?:works|runs fine)/,
    ],
    [
      "even after installing libssl-dev",
      /\b(?:even after|despite|in spite of) (?:re)?(?:installing|setting|having)|\b(?:have|had|'ve) already installed/,
    ],
  ],
  "fails-without-project": [
    [
      "it also fails in plain PyTorch",
      /\b(?:also (?:fails|happens|occurs|crashes)|same (?:error|problem|issue)) (?:\w{1,10} )?(?:without PROJECT|outside (?:of )?PROJECT|(?:with|in) (?:plain|pure|bare) )/,
    ],
    ["even without Rocket it fails", /\bwithout PROJECT/, /\b(?:it (?:also |still )?fails|same error)\b/],
    [
      "nvidia-smi fails too",
      /(?:nvidia-smi|rocminfo|nvcc --version|import torch) (?:also fails|fails (?:too|as well))|is_available\(\) (?:also )?(?:returns|is) false/,
    ],
  ],
  "error-is-the-subject": [
    [
      "I filled the disk to test recovery",
      /\bto test (?:the |its )?(?:recovery|failover|error handling|resilience)\b|\b(?:it|PROJECT) should (?:exit|return) (?:with )?(?:a )?non-?zero|\bgiven this (?:\w{1,12} )?(?:output|log|line)\b/,
    ],
    [
      "To simulate an outage I unplugged it",
      /\bto (?:simulate|provoke) (?:an? |the )?(?:\w{1,12} )?(?:outage|failure|error|crash|fault|timeout)|\b(?:this|the) sample (?:line|log)\b/,
    ],
    [
      "The request is too long on purpose",
      /\b(?:on purpose|deliberately|intentionally|purposely) ?(?:[.,\n)]|$|(?:too|invalid|wrong|bad|send|sent|pass|set|us|giv|mak|made|caus|trigger|left|omit|brok|break))/,
    ],
    [
      "that error is expected, but the server should not die",
      /\b(?:error|failure|exception|rejection)(?: itself)? is (?:expected|correct|right|fine|legitimate)\b|\b(?:fails|rejected|errors?) as (?:expected|it should)/,
    ],
    [
      "the error message is misleading",
      /\b(?:misleading|confusing|unhelpful|vague|cryptic|obscure|unclear|uninformative|better|clearer|friendlier|wrong) (?:error|message|diagnostic|status|exit (?:code|status))|\b(?:error|message) is (?:very |a bit )?(?:misleading|confusing|unhelpful|vague|cryptic)/,
    ],
    [
      "Title: No warning for a stray quote",
      /\bfalse[- ](?:positive|negative)|\bno (?:warning|diagnostic) (?:for|about|when|on|is)\b|\b(?:should|doesn't|does not|fails to|did not|didn't) (?:warn|flag|complain|catch (?:this|it|that))\b|\b(?:linter|checker|PROJECT) (?:currently )?(?:says|prints|reports|finds) (?:nothing|no (?:issue|warning|problem))/,
    ],
    [
      "it returns 500 instead of 400",
      /\b[2-5]\d\d(?: \w{1,12}){0,3},? (?:instead of|rather than|not) (?:an? )?(?:http |status )?[45]\d\d\b|\bshould (?:return|be|give|answer|respond with) (?:an? )?(?:http |status )?4(?:\d\d|xx)\b|\bexits? (?:with )?(?:code |status )?0 (?:even|though|although|despite|when)/,
    ],
    [
      "Title: Server errors are unhandled",
      /TITLE/,
      /\b(?:(?:is|are) (?:unhandled|not (?:handled|caught|reported)|swallowed)|silently|error handling|should (?:not crash|handle))/,
    ],
  ],
  "asks-for-help": [
    [
      "what am I doing wrong?",
      /\b(?:am i|i am|i'm|did i|i did) (?:doing|do|missing|miss|done) (?:something|anything|wrong)|\bwhat (?:am i|did i|should i|can i|do i)\b|\bi(?:'m| am) (?:new|a (?:beginner|newbie|noob))\b/,
    ],
    [
      "how can I fix this?",
      /\bhow (?:do|can|should|could) (?:i|we) (?:fix|solve|resolve|install|get)|\bhow to (?:fix|solve|resolve)|\b(?:please|someone|anyone|you) help\b|\bany (?:help|ideas?|advice|suggestions?|hints?)\b/,
    ],
  ],
  "worked-before": [
    [
      "it used to work",
      /\bused to (?:work|run|build)|\bno longer (?:works?|starts?|builds?|compiles?|runs?|loads?)|\bpreviously work|\b(?:stopped working|(?:work|build|compile|run) any ?more)\b/,
    ],
    ["it worked fine before", /(?<!not |n't )\bwork(?:s|ed|ing)\b/, /\b(?:before|previously)/],
    ["after upgrading to Ubuntu 24.04", /\b(?:after|since|when) (?:i |we )?(?:updat|upgrad)(?:e|ed|ing) (?:to|from)\b/],
  ],
};
