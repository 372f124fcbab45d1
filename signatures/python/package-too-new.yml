version: 1
id: python/package-too-new
kind: environment
title: the installed version of a package has dropped something that the code uses
confidence: likely
proven:
  # In a container, the image's authors chose the versions.
  - { not: { facts: { container: '.' } } }
patterns:
  - 'cannot import name ''(?P<name>cached_download)'' from ''(?P<module>huggingface_hub)'''
  - 'cannot import name ''(?P<name>url_(?:quote|decode|encode|parse))'' from ''(?P<module>werkzeug)'
  - 'cannot import name ''(?P<name>soft_unicode|escape|Markup|contextfilter|environmentfilter)'' from ''(?P<module>markupsafe|jinja2)'''
  - 'module ''(?P<module>numpy)'' has no attribute ''(?P<name>float|int|bool|object|str|complex)'''
  - '`np\.(?P<name>\w+)` was removed in the (?P<module>NumPy) 2'
  - 'module ''(?P<module>PIL)\.Image'' has no attribute ''(?P<name>ANTIALIAS|LINEAR|CUBIC)'''
  - 'You tried to access (?P<module>openai)\.(?P<name>\w+), but this is no longer supported'
  - 'module ''(?P<module>tensorflow)'' has no attribute ''(?P<name>Session|placeholder|contrib|get_variable|variable_scope|ConfigProto|app|gfile|logging|GraphDef|reset_default_graph)'''
  - '\b(?:Async)?Client\.__init__\(\) got an unexpected keyword argument ''(?P<name>proxies)'''
cause:
  - when: { text: 'proxies' }
    text: Version 0.28 of `httpx` removed the `proxies` argument, which older API clients still pass.
  - The code in the last frame is written for an older `{{module}}`, which still had `{{name}}`.
fix:
  - when: { text: 'cached_download' }
    text: Run `pip install "huggingface_hub<0.26"`, or upgrade the package that imports it, which is often `diffusers` or `sentence-transformers`.
  - when: { text: 'werkzeug' }
    text: Run `pip install "werkzeug<3"`, or upgrade Flask and its extensions.
  - when: { text: 'markupsafe|jinja2' }
    text: Run `pip install "jinja2<3.1" "markupsafe<2.1"`, or upgrade the package that imports it.
  - when: { text: 'NumPy 2' }
    text: Run `pip install "numpy<2"`, or upgrade the package in the last frame.
  - when: { text: '''numpy''' }
    text: Run `pip install "numpy<1.24"`, which needs Python 3.11 or older. Or write `{{name}}` in place of `np.{{name}}` on that line.
  - when: { text: 'PIL\.Image' }
    text: Run `pip install "pillow<10"`, or upgrade the package in the last frame.
  - when: { text: 'access openai' }
    text: Run `pip install openai==0.28`, or port the code to `openai.OpenAI()`.
  - when: { text: '''tensorflow''' }
    text: Use TensorFlow 1.15, which needs Python 3.7 or older. Most code without `tf.contrib` also runs after `import tensorflow.compat.v1 as tf` and `tf.disable_v2_behavior()`.
  - Upgrade the API client in the trace, such as `openai` or `anthropic`, or run `pip install "httpx<0.28"`.
projectBugIf: a clean install by our instructions picks this same version
source: https://github.com/navervision/lincir/issues/22 and https://github.com/anthropics/anthropic-sdk-python/issues/767
examples:
  match:
    - log: 'ImportError: cannot import name ''cached_download'' from ''huggingface_hub'''
      says: 'huggingface_hub<0.26'
    - log: 'ImportError: cannot import name ''url_quote'' from ''werkzeug.urls'''
      says: 'werkzeug<3'
    - log: 'ImportError: cannot import name ''soft_unicode'' from ''markupsafe'''
      says: 'markupsafe<2.1'
    - log: 'AttributeError: module ''numpy'' has no attribute ''float''.'
      says: 'numpy<1.24'
    - log: 'AttributeError: `np.float_` was removed in the NumPy 2.0 release. Use `np.float64` instead.'
      says: '"numpy<2"'
    - log: 'AttributeError: module ''PIL.Image'' has no attribute ''ANTIALIAS'''
      says: 'pillow<10'
    - log: 'APIRemovedInV1Error: You tried to access openai.ChatCompletion, but this is no longer supported in openai>=1.0.0'
      says: 'openai==0.28'
    - log: 'AttributeError: module ''tensorflow'' has no attribute ''placeholder'''
      says: 'compat.v1'
    - log: 'TypeError: Client.__init__() got an unexpected keyword argument ''proxies'''
      says: 'httpx<0.28'
  miss:
    - 'AttributeError: module ''numpy'' has no attribute ''float128'''
    - 'TypeError: Fetcher.__init__() got an unexpected keyword argument ''proxies'''
