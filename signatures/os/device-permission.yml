version: 1
id: os/device-permission
kind: environment
title: this user may not open the USB or serial device
confidence: likely
closable: true
patterns:
  - '/dev/(?:tty(?:USB|ACM|AMA|S)\d|serial/|hidraw\d|bus/usb/|i2c-\d|spidev|gpio).*[Pp]ermission denied|Permission denied.{0,20}/dev/(?:tty(?:USB|ACM|AMA|S)\d|serial/|hidraw\d|bus/usb/|i2c-\d|spidev|gpio)'
  - 'LIBUSB_ERROR_ACCESS|libusb requires write access to USB device nodes|Access denied \(insufficient permissions\)'
keepOpenIf:
  - facts:
      os: 'windows|macos'
proven:
  - not:
      - facts: { os: 'windows|macos' }
cause: >-
  On Linux, devices belong to root or to a group unless a udev rule says otherwise. Elsewhere, another program or driver
  has claimed the device.
fix:
  - when:
      facts:
        os: 'windows|macos'
    text: Close other programs that use the device, and plug it in again.
  - when:
      text: '/dev/(?:tty|serial)'
    text: Run `sudo usermod -aG dialout $USER`, or `uucp` in place of `dialout` on Arch. Then log in again.
  - Install the udev rules for the device, or join the group that owns it. Then plug it in again.
projectBugIf: our package should install those rules
source: libusb 1.0.26, its messages
examples:
  match:
    - log: 'serial.serialutil.SerialException: [Errno 13] could not open port /dev/ttyUSB0: [Errno 13] Permission denied: ''/dev/ttyUSB0'''
      says: dialout
    - 'Error: LIBUSB_ERROR_ACCESS'
  miss:
    - 'Error: LIBUSB_ERROR_TIMEOUT'
