/** A commit of github.com/phoronix-test-suite/test-profiles, which has the profiles of openbenchmarking.org. */
export const PROFILES_COMMIT = 'd2f1a150d388bd062737b445891edda0780f7e25'

/** The SHA-256 of each profile's own files at that commit, without those for Windows. */
export const PROFILE_FILES = {
  'fio-2.1.0': {
    'downloads.xml': 'b77c56fec7c5a1f55465cc5c3a258b77cdf963d8f19002558f69bd3fe2374aa4',
    'install.sh': '50169413c83759730d4afa01c48f1dfbb284085248e120944854a94badfb3a82',
    'interim.sh': '3970cb092d3bcd3dc1c40a279e0357daf97e6635ae9e7767e8ac8e37a1bc6c02',
    'post.sh': '3970cb092d3bcd3dc1c40a279e0357daf97e6635ae9e7767e8ac8e37a1bc6c02',
    'pre.sh': '3970cb092d3bcd3dc1c40a279e0357daf97e6635ae9e7767e8ac8e37a1bc6c02',
    'results-definition.xml': 'ad9dd24a5446abd01c3ce7f832d503262c0c4bb35bcbc9dd3d51ac58008a851f',
    'test-definition.xml': '0db5b44043996bcf194682d6ac01dafdec14e73894bf063026c5f9d5fe2fe78d',
  },
  'git-1.1.0': {
    'install.sh': '41bc73e09cafee89c5f096eb87290e1c5efa03dfc9d2f13e1c507e59cb087a00',
    'interim.sh': '0bb5dffd847b7ca5e3125c90e384b00a7566698c8801b1dec81c0a21633e8c2c',
    'post.sh': 'c4468998c20ab5d134b1a73722a8eb73c1d8764c7a916389f208692b2ada2240',
    'pre.sh': '0bb5dffd847b7ca5e3125c90e384b00a7566698c8801b1dec81c0a21633e8c2c',
    'results-definition.xml': '220bb725442890aba3bbed081a29102a0243684a7f33e68108708dfddd6487c9',
    'test-definition.xml': 'fe42b514cbeae509a48d8fa6dd4c0952fb0034879edb42dc53af4887ab4a991e',
  },
  'iperf-1.2.0': {
    'downloads.xml': 'ac5bc1812066117a3b4c583657fd74dfac5b3e149daadc36efd683c3c932c88b',
    'install.sh': '0a034d82c29daf69cfdd8a44319e5f88a82049bf5b4c0430f061cf8dc04316cc',
    'results-definition.xml': '1204e03b0dec69be2874d6ce4d36008bc93ca8e78ca0fbf9d95f76bebd842c3c',
    'test-definition.xml': '5cf4386633aa113fc93c07d0680dc0ae444d44b5311ac1a45e794d149b543ab6',
  },
  'node-web-tooling-1.0.1': {
    'downloads.xml': 'ab6430ad3ea208cb7a068318391539d68e612eac8a97aa08ea6e5f50e7193ad6',
    'install.sh': 'ff36cde192b2dadc111dc53ac89073ba54bde935e7599feba473546f710f87f1',
    'results-definition.xml': 'bb2eb55aad7432ab563ed998af9ebc3bbaa1818b376e70759a090db008fbdeeb',
    'test-definition.xml': 'a289d8f52732331c879a0661e15d3be3c8639d5a6a02eb9471aaa15ade36e9f2',
  },
  'pgbench-1.15.0': {
    'downloads.xml': '019d799f7db389a11d626f75c0d61b87b5ca1d7303429fb785e2932f3f4fb4ac',
    'install.sh': 'e29153aa530a166a1eb208ea35f9ca03cf78a9ee57d8047872ce051068875ea9',
    'results-definition.xml': '8d65a7cce572f716a3094d7922b1bccc70f1838040a3505c5ce2811954a8daab',
    'test-definition.xml': '6a5bc130d8bacb7e8aecc159821cbd77928fdb3766a9c1522954f9cf1fa91e0d',
  },
  'pybench-1.1.3': {
    'downloads.xml': 'f886988eb62ca8dc3db536b9e56c9ec25b8eb008e0a9a7942c2ba5f7d386ecca',
    'install.sh': '9cbdc66962cf7b85c1a01f4c15c9ff5200a997e966848dfed20cd4ce1d25e6fa',
    'results-definition.xml': '6db6ebe16ec588a852a76f0faff94a621a694e7d578e323670fe2293da7938b2',
    'test-definition.xml': '5fea41f4012897f2c3a6187e77968130c6ab4dfe34b1d728ebd7d1245c640048',
  },
  'sqlite-speedtest-1.0.1': {
    'downloads.xml': '7477dcd02461c42d0cdb0dabbb0e30cfb151185c08ba3c308eae4631e614bf58',
    'install.sh': '51e1f934690f2d851b7f6291badd2d6e6aa3304d94250eee4b5924d5825b8097',
    'results-definition.xml': '595090a6a1e7e161554d95bc6c152a189ae775ed6a317e232d17e2cb5ca8aa3f',
    'test-definition.xml': 'e210903f0a4f77f8852a97715bbf9bba48eedc32e92ae5ba0780c5d31534758a',
  },
  'stream-1.3.4': {
    'downloads.xml': '334d8b5eddafa2cc51124b47b15e5d994860f2b98358c8b929db87a52af02478',
    'install.sh': '793647afaae7aaf39eee8dd93f561d0b52c6acd316f4ac6c83ca21d1bdf8f507',
    'results-definition.xml': 'ccce359068d5a3cdd463f8669e11456dface1eb27125531dade5276ec07f663b',
    'test-definition.xml': '1738af83ac17286f293bd775c6a8842239497088e7691e34f71702443f7b1fce',
  },
}
