//! A key exchange and a signature: `cargo run --example quickstart --features getrandom`.

use cyclotome::{DecapsulationKey, Generate, MlDsa65, MlKem768, SigningKey, SysRng};

fn main() -> Result<(), cyclotome::Error> {
    let key = DecapsulationKey::<MlKem768>::generate();
    let (ciphertext, sent) = key.public_key().encaps(&mut SysRng)?;
    assert_eq!(key.decaps(&ciphertext)?, sent);

    let signer = SigningKey::<MlDsa65>::generate();
    let signature = signer.sign_with_context(&mut SysRng, b"hello", b"example")?;
    signer.public_key().verify_with_context(b"hello", b"example", &signature)?;
    assert!(signer.public_key().verify_with_context(b"hullo", b"example", &signature).is_err());

    println!("exchanged a key and verified a signature on {}", cyclotome::backend());
    Ok(())
}
