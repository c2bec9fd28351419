use std::collections::BTreeSet;

use cyclotome::kem::{Decapsulate, Encapsulate, FromSeed, Kem, KeyExport, Seed, TryKeyInit};
use cyclotome::rand_core::UnwrapErr;
use cyclotome::*;

use crate::{assert_wiped, c_sizes, failing, hex, repeating};

fn check_sizes<S: KemScheme>() {
    let [pk, sk, seed, ct, ss, prepared_pk, prepared_sk] = c_sizes!(cyclotome_kem_find(S::NAME):
        cyclotome_kem_public_key_size, cyclotome_kem_secret_key_size, cyclotome_kem_seed_size,
        cyclotome_kem_ciphertext_size, cyclotome_kem_shared_secret_size,
        cyclotome_kem_prepared_public_key_size, cyclotome_kem_prepared_secret_key_size);
    let ours = [
        size_of::<S::PublicKey>(),
        size_of::<S::SecretKey>(),
        size_of::<S::Seed>(),
        size_of::<S::Ciphertext>(),
    ];
    assert_eq!((ours, 32), ([pk, sk, seed, ct], ss), "{}", S::NAME);
    let prepared = [size_of::<S::PreparedPublic>(), size_of::<S::PreparedSecret>()];
    assert_eq!(prepared, [prepared_pk, prepared_sk].map(|size| size.next_multiple_of(64)), "{}", S::NAME);
}

fn check<S: KemScheme>() -> &'static str {
    check_sizes::<S>();
    let key = DecapsulationKey::<S>::generate_from_rng(&mut repeating(7));
    let public = EncapsulationKey::<S>::from_bytes(key.public_key().as_bytes().as_ref()).unwrap();
    let (mut ciphertext, secret) = public.encaps(&mut repeating(9)).unwrap();
    assert_eq!(public.prepare().encaps(&mut repeating(9)), Ok((ciphertext, secret.clone())));

    let imported = DecapsulationKey::<S>::from_expanded(key.expanded().as_ref()).unwrap();
    assert_eq!((imported.seed(), imported.public_key()), (None, &public));
    let any = AnyKey::generate(&mut repeating(7), S::NAME).unwrap();
    let ct = ciphertext.as_ref();
    for received in [key.decaps(ct), key.prepare().decaps(ct), imported.decaps(ct), any.decaps(ct)] {
        assert_eq!(received.as_ref(), Ok(&secret), "{}", S::NAME);
    }
    assert_eq!(any.encaps(&mut repeating(9), &mut [0; 2048]), Ok((ct, secret.clone())));
    assert_eq!(DecapsulationKey::<S>::try_from(&any).unwrap().seed(), key.seed());
    assert_eq!(EncapsulationKey::try_from(&AnyKey::from(&imported)).as_ref(), Ok(&public));

    assert_eq!(key.decaps(&ct[1..]), Err(Error::BadLength));
    assert_eq!(key.prepare().decaps(&[]), Err(Error::BadLength));
    assert_eq!(EncapsulationKey::<S>::from_bytes(&[0; 31]), Err(Error::BadLength));
    assert_eq!(DecapsulationKey::<S>::from_seed(&[0; 33]).err(), Some(Error::BadLength));
    assert_eq!(public.encaps(&mut failing()), Err(Error::RngFailed));
    assert!(DecapsulationKey::<S>::try_generate_from_rng(&mut failing()).is_err());
    ciphertext.as_mut()[0] ^= 1;
    assert_ne!(key.decaps(ciphertext.as_ref()).unwrap(), secret);
    S::NAME
}

fn check_with_traits<S>() -> &'static str
where
    S: KemScheme
        + FromSeed
        + Kem<DecapsulationKey = DecapsulationKey<S>, EncapsulationKey = EncapsulationKey<S>>,
    DecapsulationKey<S>: Decapsulate<Kem = S>,
    EncapsulationKey<S>: Encapsulate<Kem = S>,
{
    let (key, public) = S::generate_keypair_from_rng(&mut repeating(0));
    assert_eq!(<S as FromSeed>::from_seed(&Seed::<S>::default()).1, public);
    assert_eq!(EncapsulationKey::<S>::new(&public.to_bytes()).as_ref(), Ok(&public));
    let (ciphertext, secret) = public.encapsulate_with_rng(&mut repeating(1));
    assert_eq!(key.decapsulate(&ciphertext), secret);
    assert_eq!(key.decaps(&ciphertext).unwrap().as_ref(), &secret[..]);
    check::<S>()
}

#[test]
fn every_kem_has_a_type_that_agrees_with_the_library() {
    macro_rules! each {
        ($check:ident: $($Set:ident)*) => { vec![$($check::<$Set>()),*] };
    }
    let mut checked = each!(check_with_traits: MlKem512 MlKem768 MlKem1024 Kyber512 Kyber768 Kyber1024);
    checked.extend(each!(check_with_traits: LightSaber Saber FireSaber));
    checked.extend(each!(check: NtruHps2048509 NtruHps2048677 NtruHps4096821 NtruHrss701));
    checked.extend(each!(check_with_traits: Sntrup653 Sntrup761 Sntrup857 Sntrup953 Sntrup1013 Sntrup1277));
    checked.extend(each!(check: Ntrulpr653 Ntrulpr761 Ntrulpr857 Ntrulpr953 Ntrulpr1013 Ntrulpr1277));
    assert_eq!(BTreeSet::from_iter(checked), kem_names().collect());
}

#[test]
fn zeros_give_the_secret_that_openssl_gives() {
    let key = DecapsulationKey::<MlKem768>::from_seed(&[0; 64]).unwrap();
    let (_, secret) = key.public_key().encaps(&mut repeating(0)).unwrap();
    assert_eq!(hex(secret.as_ref()), "b4d29cd55bab43e16554b74b9098cdfce583996c968bcd2cfd1ad9455e351fbf");
}

#[test]
fn damaged_keys_are_refused() {
    assert_eq!(EncapsulationKey::<MlKem768>::from_bytes(&[0xff; 1184]), Err(Error::KeyOutOfRange));
    let mut expanded = *DecapsulationKey::<MlKem768>::from_seed(&[1; 64]).unwrap().expanded();
    expanded[2400 - 33] ^= 1;
    assert_eq!(DecapsulationKey::<MlKem768>::from_expanded(&expanded).err(), Some(Error::KeyInconsistent));
}

#[test]
fn secrets_are_wiped_and_never_printed() {
    let key = DecapsulationKey::<MlKem768>::from_seed(&[0xa5; 64]).unwrap();
    let (_, secret) = key.public_key().encaps(&mut repeating(1)).unwrap();
    assert_eq!(format!("{key:?} {secret:?}"), "DecapsulationKey(ML-KEM-768) SharedSecret(..)");
    assert_wiped(key.clone(), &key.expanded()[..32]);
    assert_wiped(key.clone(), &[0xa5; 32]);
    assert_wiped(key.prepare(), &[0xa5; 32]);
    assert_wiped(AnyKey::from(&key), &[0xa5; 32]);
    assert_wiped(secret.clone(), secret.as_ref());
}

#[test]
fn a_generator_s_own_panic_unwinds_and_does_not_abort() {
    let key = DecapsulationKey::<MlKem768>::from_seed(&[1; 64]).unwrap();
    assert!(std::panic::catch_unwind(|| key.public_key().encaps(&mut UnwrapErr(failing()))).is_err());
}
