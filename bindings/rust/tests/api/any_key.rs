use cyclotome::*;

use crate::{failing, repeating};

#[test]
fn every_scheme_s_keys_survive_their_files() {
    for name in kem_names().chain(signature_names()) {
        let key = AnyKey::generate(&mut repeating(1), &name.to_uppercase()).unwrap();
        assert_eq!(format!("{key:?}"), format!("AnyKey({name})"));
        for (form, part) in
            [(Form::Private, Form::Seed), (Form::Expanded, Form::Expanded), (Form::Public, Form::Public)]
        {
            for encoding in [Encoding::Pem, Encoding::Der] {
                let mut file = vec![0; key.file_size(form, encoding)];
                assert_eq!(key.save(&mut file[1..], form, encoding), Err(Error::ShortBuffer));
                let loaded = AnyKey::load(key.save(&mut file, form, encoding).unwrap()).unwrap();
                assert_eq!((loaded.scheme(), loaded.bytes(part).unwrap()), (name, key.bytes(part).unwrap()));
                assert_eq!(AnyKey::load_private(&file).is_ok(), form != Form::Public);
            }
        }
    }
}

#[test]
fn each_mistake_has_its_error() {
    let rng = &mut repeating(1);
    for name in ["", "ML-KEM-769", "ML-KEM-768\0", &"x".repeat(32)] {
        assert_eq!(AnyKey::generate(rng, name).err(), Some(Error::BadArgument));
    }
    assert_eq!(AnyKey::generate(&mut failing(), "ML-KEM-768").err(), Some(Error::RngFailed));
    assert_eq!(AnyKey::from_bytes("ML-KEM-768", Form::Seed, &[]).err(), Some(Error::BadLength));

    let key = AnyKey::generate(rng, "ML-KEM-768").unwrap();
    let public = AnyKey::from(&EncapsulationKey::<MlKem768>::try_from(&key).unwrap());
    assert_eq!(key.encaps(rng, &mut [0; 1087]), Err(Error::ShortBuffer));
    assert_eq!(key.decaps(&[0; 1087]), Err(Error::BadLength));
    assert_eq!(key.verify(b"", b"", b""), Err(Error::Unsupported));
    assert_eq!(public.decaps(&[0; 1088]), Err(Error::NoSecretKey));
    assert_eq!(DecapsulationKey::<MlKem768>::try_from(&public).err(), Some(Error::NoSecretKey));
    assert_eq!(DecapsulationKey::<Kyber768>::try_from(&key).err(), Some(Error::Unsupported));
    assert_eq!(RsaPrivateKey::try_from(&key).err(), Some(Error::Unsupported));

    let refusal = AnyKey::load(b"junk").unwrap_err();
    assert_eq!(refusal.kind(), Error::FileNoKey);
    assert!(refusal.to_string().contains("PEM"));
    assert_eq!(Error::BadSignature.to_string(), "the signature is invalid");
}
