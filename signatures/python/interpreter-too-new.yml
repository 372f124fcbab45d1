version: 1
id: python/interpreter-too-new
kind: environment
title: a package uses something that this newer Python has removed
confidence: possible
proven:
  # Elsewhere the project is usually asked to support the newer Python, and does.
  - { text: 'ImpImporter|mutable default' }
  - { text: 'distutils', frames: 'pip-build-env' }
patterns:
  - 'No module named ''(?:distutils|imp|cgi|audioop|pyaudioop|imghdr|pipes|asyncore|telnetlib|lib2to3|crypt|aifc|chunk|sndhdr|nntplib|smtpd|asynchat)\b'
  - 'module ''pkgutil'' has no attribute ''ImpImporter'''
  - 'module ''(?:collections|inspect|configparser|asyncio)'' has no attribute ''(?:Mapping|MutableMapping|Iterable|Callable|Sequence|getargspec|SafeConfigParser|coroutine)'''
  - 'cannot import name ''(?:Mapping|MutableMapping|Iterable|Callable|Sequence)'' from ''collections'''
  - 'SyntaxError: Missing parentheses in call to ''(?:print|exec)''|NameError: name ''(?:xrange|unicode|basestring|raw_input)'' is not defined'
  - 'ValueError: mutable default <class ''[\w.]+\.\w+''> for field \w+ is not allowed'
  - 'No module named ''(?:urllib2|cPickle|ConfigParser|StringIO|cStringIO|Queue|Tkinter|urlparse|httplib)'''
cause:
  - when: { text: 'Missing parentheses|NameError|named ''(?:url|cP|cS|httplib|[A-Z])' }
    text: The code in the last frame is written for Python 2.
  - Recent Python releases dropped or tightened old parts of the standard library, and the package in the last frame still relies on one.
check: python --version
fix:
  - when: { text: 'distutils|ImpImporter', frames: 'pip-build-env' }
    text: Create an environment with Python 3.11 or older, and install there. The version of the package that is being built predates Python 3.12.
  - when: { text: 'distutils|ImpImporter' }
    text: Run `python -m pip install --upgrade pip setuptools` and upgrade that package, or use Python 3.11.
  - when: { text: 'audioop' }
    text: Run `python -m pip install audioop-lts`, or use Python 3.12.
  - when: { text: '''(?:cgi|imghdr|pipes|telnetlib|lib2to3|crypt|aifc|chunk|sndhdr|nntplib)\b' }
    text: Upgrade that package, or use Python 3.12.
  - when: { text: 'mutable default|''(?:getargspec|coroutine)''' }
    text: Upgrade that package, or use Python 3.10.
  - when: { text: '''collections''' }
    text: Upgrade that package, or use Python 3.9.
  - Upgrade that package, or use an older Python that it supports.
projectBugIf: the code that fails is ours, or a version that we pin, and we list your Python as supported
source: CPython 3.11, its messages
examples:
  match:
    - "ModuleNotFoundError: No module named 'distutils'"
    - "AttributeError: module 'collections' has no attribute 'Mapping'"
    - log: "ModuleNotFoundError: No module named 'pyaudioop'"
      says: audioop-lts
    - log: |
        Traceback (most recent call last):
          File "/tmp/pip-build-env-ab12/overlay/lib/python3.12/site-packages/pkg_resources/__init__.py", line 4, in <module>
            run()
        AttributeError: module 'pkgutil' has no attribute 'ImpImporter'. Did you mean: 'zipimporter'?
      says: 'Python 3.11 or older'
      avoids: '--upgrade'
  miss:
    - "ModuleNotFoundError: No module named 'imports'"
