version: 1
id: python/system-library-missing
kind: environment
title: a Python package needs a system library that `pip` does not install
confidence: likely
proven:
  - { not: { text: 'torchcodec|appropriate backend' } }
patterns:
  - 'PortAudio library not found|sndfile library not found|failed to find libmagic|Could not load libtorchcodec|Couldn.t find appropriate backend to handle uri|Unable to find zbar shared library|no library called "cairo'
  - 'cannot load library ''(?:lib)?(?:gobject-2|pango-1|sndfile)|RuntimeError: espeak not installed on your system|Unable to get page count\. Is poppler installed|MagickWand shared library not found'
cause: The package is only a wrapper. The audio, video or graphics library behind it must come from the system, in a version that it supports.
fix:
  - when: { text: 'libmagic', facts: { os: windows } }
    text: Run `python -m pip install python-magic-bin`, which brings the library.
  - when: { text: 'PortAudio' }
    text: Install PortAudio from the system. On Debian or Ubuntu, run `sudo apt-get install libportaudio2`. On macOS, run `brew install portaudio`.
  - when: { text: 'libmagic' }
    text: Install libmagic from the system. On Debian or Ubuntu, run `sudo apt-get install libmagic1`. On macOS, run `brew install libmagic`.
  - when: { text: 'torchcodec' }
    text: Install FFmpeg with its shared libraries, and the `torchcodec` release that belongs to your PyTorch.
  - when: { text: 'appropriate backend' }
    text: Run `python -m pip install soundfile`, and make sure that the audio file exists.
  - Install the library that the message names with your system's package manager or conda. On Windows, also add its folder to `PATH`.
projectBugIf: it happens in our own image
source: https://github.com/dnhkng/GLaDOS/issues/14
examples:
  match:
    - 'OSError: PortAudio library not found'
    - log: |
        Traceback (most recent call last):
          File "C:\app\venv\Lib\site-packages\magic\loader.py", line 4, in <module>
            run()
        ImportError: failed to find libmagic.  Check your installation
      says: 'python-magic-bin'
  miss:
    - 'OSError: PortAudio device unavailable'
