version: 1
id: python/transformers-api-changed
kind: environment
title: the code was written for another release of `transformers`
confidence: possible
proven:
  - { frames: 'transformers_modules' }
patterns:
  - '''(?:Dynamic|Static|Hybrid)Cache'' object has no attribute ''(?:seen_tokens|get_max_length|get_usable_length|key_cache|value_cache)'''
  - 'has no attribute ''?(?:all_special_tokens_extended|_extract_past_from_model_output|_get_logits_warper|sp_tokenizer)\b|_pad\(\) got an unexpected keyword argument ''padding_side'''
supportedBy:
  - when:
      frames: 'transformers_modules'
    reason: the failing code came with the model
cause: The calling code uses a part of `transformers` that has since been removed or changed. Code that ships inside a model's repository often lags behind.
check: python -m pip show transformers
fix:
  - when: { frames: 'transformers_modules' }
    text: Install the older `transformers` that the model's page names, or that its `config.json` gives as `transformers_version`.
  - Update the calling package or download the model's code again. Otherwise install the version that the model's `config.json` names in `transformers_version`.
projectBugIf: our requirements allow the installed version and the failing code is ours
source: https://github.com/Comfy-Org/ComfyUI/issues/9691
examples:
  match:
    - 'AttributeError: ''DynamicCache'' object has no attribute ''seen_tokens'''
    - |
      Traceback (most recent call last):
        File "/cache/modules/transformers_modules/tiny/modeling_tiny.py", line 40, in <module>
          run()
      AttributeError: 'DynamicCache' object has no attribute 'get_max_length'
    - log: |
        Traceback (most recent call last):
          File "/cache/modules/transformers_modules/tiny/modeling_tiny.py", line 4, in <module>
            run()
        AttributeError: 'DynamicCache' object has no attribute 'seen_tokens'
      says: 'Install the older'
  miss:
    - 'AttributeError: ''RadixCache'' object has no attribute ''evict'''
