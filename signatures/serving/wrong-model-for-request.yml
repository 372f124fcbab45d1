version: 1
id: serving/wrong-model-for-request
kind: usage
title: the request names a model, or a task, that this server does not offer
confidence: possible
proven:
  - { text: 'does not support tools|Pooling type' }
patterns:
  - 'The model `(?P<name>[^`]+)` does not exist'
  - 'registry\.ollama\.ai/\S+ does not support (?:tools|thinking)|" does not support (?:chat|generate|thinking)\b'
  - 'The model does not support \w+(?: \w+)? API'
  - 'is not a multimodal model'
  - 'This model does not support the ''\w+'' task'
  - 'Pooling type ''none'' is not OAI compatible'
  - 'model does not support (?:vision input|audio input|multimodal requests)|Infill is not supported by this model|This model is not an embedding model|LLM\.\w+\(\) is only supported for'
  - 'API is not supported by this model|This model does not support `--(?:runner|convert)|Score API is only enabled for'
unless:
  - text: 'do not have access'
supportedBy:
  - when: { text: 'does not exist' }
    reason: the server answers only to the name that it was started with
doubtedBy:
  - when:
      text: 'does not exist'
      facts:
        command: 'lora'
    reason: the name may be an adapter that the server failed to register
cause: 'The request''s `model` must be exactly a name that the server lists, and that model must be of the kind that the endpoint needs: text generation, embedding or vision.'
check: curl -s http://HOST:PORT/v1/models
confirmedBy:
  - output: '"object": ?"list"'
    without: '"id": ?"{{name}}"'
    when: { text: 'does not exist' }
refutedBy: '"id": ?"{{name}}"'
fix:
  - when: { text: 'does not support tools' }
    text: Choose a model that has the `tools` tag in Ollama's library, or turn tool calling off in the client.
  - when: { text: 'Pooling type' }
    text: Start the server with `--pooling mean` or the pooling that the model was trained with, or call `/embeddings`.
  - Send the name that `/v1/models` lists, or start the server with `--served-model-name {{name}}`.
  - when: { text: 'does not exist' }
    text: Send the name that `/v1/models` lists, or set one with `--served-model-name`.
  - Use a model that is made for this task. If this one is, start the server in the mode for that task.
projectBugIf: the name is listed and we document this model for that task
source: llama.cpp b9222, the messages of llama-server
examples:
  match:
    - 'openai.NotFoundError: Error code: 404 - {''message'': ''The model `tiny` does not exist.'', ''type'': ''NotFoundError''}'
    - 'mtmd_tokenize: error: model does not support vision input'
    - 'ValueError: Embedding API is not supported by this model. Try converting the model using `--convert embed`.'
    - log: 'error: Pooling type ''none'' is not OAI compatible. Please use a different pooling type'
      says: '--pooling'
    - |
      vllm serve acme/tiny --enable-lora
      openai.NotFoundError: The model `sql` does not exist.
    - log: 'ollama._types.ResponseError: registry.ollama.ai/library/tiny:latest does not support tools'
      says: '`tools` tag'
  miss:
    - 'FileNotFoundError: The file `tiny` does not exist'
  confirm: '{"object":"list","data":[{"id":"/models/tiny","object":"model"}]}'
  refute: '{"object":"list","data":[{"id":"tiny","object":"model"}]}'
