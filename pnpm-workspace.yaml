# Scripts run on the Node of devDependencies, so optional native packages are chosen for it, and not for the installer's.
nodeVersion: 24.21.0
allowBuilds:
  node: true
  cbor-extract: false
  cpu-features: false
  protobufjs: false
  ssh2: false
  yarn: false
permissions:
  ai:
    skills: false
