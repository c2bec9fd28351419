//! The `main` of a Cortex-M3 program, as a static library: a key exchange and a signature, with known answers.
#![no_std]

use core::convert::Infallible;

use cyclotome::rand_core::{TryCryptoRng, TryRng};
use cyclotome::signature::{Signer, Verifier};
use cyclotome::{DecapsulationKey, Generate, Hash, MlDsa65, MlKem768, SigningKey};

struct Zeros;

impl TryRng for Zeros {
    type Error = Infallible;

    fn try_next_u32(&mut self) -> Result<u32, Infallible> {
        Ok(0)
    }

    fn try_next_u64(&mut self) -> Result<u64, Infallible> {
        Ok(0)
    }

    fn try_fill_bytes(&mut self, out: &mut [u8]) -> Result<(), Infallible> {
        out.fill(0);
        Ok(())
    }
}

impl TryCryptoRng for Zeros {}

#[unsafe(no_mangle)]
extern "C" fn main() -> i32 {
    let key = DecapsulationKey::<MlKem768>::generate_from_rng(&mut Zeros);
    let (ciphertext, sent) = key.public_key().encaps(&mut Zeros).unwrap();
    assert!(sent.as_bytes().starts_with(&[0xb4, 0xd2, 0x9c, 0xd5, 0x5b, 0xab, 0x43, 0xe1]));
    assert!(key.decaps(&ciphertext) == Ok(sent));

    let signer = SigningKey::<MlDsa65>::generate_from_rng(&mut Zeros);
    let signature = signer.sign(b"hello");
    let mut digest = [0; 32];
    Hash::Sha256.digest(&mut digest, signature.as_ref()).unwrap();
    assert!(digest.starts_with(&[0xec, 0x2c, 0x5e, 0xfb, 0x26, 0x1b, 0xd5, 0xce]));
    assert!(signer.public_key().verify(b"hello", &signature).is_ok());
    assert!(signer.public_key().verify(b"hullo", &signature).is_err());
    i32::from(cyclotome::backend() == "portable")
}

/// The board reports an undefined instruction as a failure.
#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    unsafe { core::arch::asm!("udf #0", options(noreturn)) }
}
