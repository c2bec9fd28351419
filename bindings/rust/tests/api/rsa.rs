use cyclotome::signature::{RandomizedSigner, Verifier};
use cyclotome::*;

use crate::{assert_wiped, failing, repeating};

/// The integers of a PKCS#1 private key, after its version.
fn numbers(der: &[u8]) -> Vec<&[u8]> {
    let (mut rest, mut found) = (&der[7..], vec![]);
    while let [2, first, more @ ..] = rest {
        let (long, body) = more.split_at(usize::from(first.saturating_sub(0x80)));
        let len = long.iter().map(|&byte| usize::from(byte)).reduce(|high, low| high << 8 | low);
        let (number, after) = body.split_at(len.unwrap_or(usize::from(*first)));
        found.push(number);
        rest = after;
    }
    found
}

#[test]
fn a_key_signs_decrypts_and_survives_its_files() {
    let rng = &mut repeating(1);
    let key = RsaPrivateKey::generate(rng, 2048).unwrap();
    let public = key.public_key();
    assert_eq!((public.bits(), &*public.e()), (2048, &[1, 0, 1][..]));
    assert_eq!(RsaPublicKey::from_numbers(&public.n(), &public.e()).as_ref(), Ok(&public));

    let paddings =
        [Padding::Pkcs1v15(Hash::Sha256), Padding::Pss(Hash::Sha256), Padding::PssWithSalt(Hash::Sha256, 0)];
    for padding in paddings {
        let signature = key.padded(padding).sign_with_rng(rng, b"hello");
        for other in paddings {
            assert_eq!(public.padded(other).verify(b"hello", &signature).is_ok(), other == padding);
        }
        assert_eq!(
            public.verify(Padding::PssAnySalt(Hash::Sha256), b"hello", &signature).is_ok(),
            padding != paddings[0]
        );
        assert_eq!(public.verify(padding, b"hullo", &signature), Err(Error::BadSignature));
        assert_eq!(public.verify(padding, b"hello", &signature[1..]), Err(Error::BadSignature));
    }
    assert_eq!(key.sign(rng, Padding::PssAnySalt(Hash::Sha256), b"").err(), Some(Error::BadLength));
    assert_eq!(key.sign(&mut failing(), paddings[0], b"").err(), Some(Error::RngFailed));

    let any = AnyKey::from(&key);
    let [n, e, d, p, q, ..] = numbers(any.bytes(Form::Expanded).unwrap())[..] else { panic!() };
    assert_eq!(RsaPrivateKey::from_numbers(n, e, d, p, p).err(), Some(Error::KeyInconsistent));
    let loaded = AnyKey::load(any.save(&mut [0; 4096], Form::Pkcs1Private, Encoding::Pem).unwrap()).unwrap();
    assert_eq!(loaded.scheme(), "RSA-2048");
    for key in
        [RsaPrivateKey::try_from(&loaded).unwrap(), RsaPrivateKey::from_numbers(n, e, d, p, q).unwrap()]
    {
        let ciphertext = public.encrypt(rng, OaepHash::SHA1, b"hello", b"label").unwrap();
        assert_eq!(&*key.decrypt(rng, OaepHash::SHA1, &ciphertext, b"label").unwrap(), b"hello");
        assert_eq!(
            key.decrypt(rng, Hash::Sha256, &ciphertext, b"label").err(),
            Some(Error::DecryptionFailed)
        );
    }
    assert_eq!(public.encrypt(rng, Hash::Sha256, &[0; 191], b"").err(), Some(Error::BadLength));
    assert_eq!(RsaPrivateKey::try_from(&AnyKey::from(&public)).err(), Some(Error::NoSecretKey));

    assert_eq!(format!("{key:?}"), "RsaPrivateKey(2048 bits)");
    assert_wiped(key, &p.iter().rev().take(8).copied().collect::<Vec<_>>());
}

#[test]
fn bad_numbers_are_refused() {
    assert_eq!(RsaPrivateKey::generate(&mut repeating(1), 1024).err(), Some(Error::BadModulus));
    assert_eq!(RsaPublicKey::from_numbers(&[0xfe; 256], &[3]), Err(Error::BadModulus));
    assert_eq!(RsaPublicKey::from_numbers(&[0xff; 256], &[]), Err(Error::BadExponent));
}
