import { hash } from 'node:crypto'
import { tarball } from './support.ts'

const manifest = (name) => `[package]\nname = "${name}"\nversion = "1.0.0"\nedition = "2021"\n`

export function cargo({ url, files }) {
  const crate = tarball({
    'adder-1.0.0/Cargo.toml': manifest('adder'),
    'adder-1.0.0/src/lib.rs': 'pub fn add(a: u8, b: u8) -> u8 { a + b }\n',
  })
  const [archive, cksum] = ['crates/adder/1.0.0/download', hash('sha256', crate)]
  files.set(archive, crate).set('config.json', JSON.stringify({ dl: `${url}/crates` }))
  files.set('ad/de/adder', JSON.stringify({ name: 'adder', vers: '1.0.0', deps: [], features: {}, cksum }))
  return {
    archive,
    files: {
      'Cargo.toml': `${manifest('app')}[dependencies]\nadder = "1"\n`,
      'Cargo.lock': `version = 3

[[package]]
name = "adder"
version = "1.0.0"
source = "registry+https://github.com/rust-lang/crates.io-index"
checksum = "${cksum}"

[[package]]
name = "app"
version = "1.0.0"
dependencies = ["adder"]
`,
      'src/lib.rs': `#[test]
fn adds() { assert_eq!(adder::add(2, 3).to_string(), std::env::var("SUM").unwrap_or("5".into())); }
`,
    },
  }
}
