use cyclotome::signature::{
    Keypair, MultipartSigner, MultipartVerifier, RandomizedMultipartSigner, RandomizedSigner,
    SignatureEncoding, Signer, Verifier,
};
use cyclotome::*;

use crate::{assert_wiped, c_sizes, failing, hex, repeating};

fn check_sizes<S: SignatureScheme>() {
    let [pk, sk, seed, sig, prepared_pk, prepared_sk] = c_sizes!(cyclotome_sig_find(S::NAME):
        cyclotome_sig_public_key_size, cyclotome_sig_secret_key_size, cyclotome_sig_seed_size,
        cyclotome_sig_signature_size, cyclotome_sig_prepared_public_key_size,
        cyclotome_sig_prepared_secret_key_size);
    let ours = [
        size_of::<S::PublicKey>(),
        size_of::<S::SecretKey>(),
        size_of::<S::Seed>(),
        size_of::<S::Signature>(),
    ];
    assert_eq!(ours, [pk, sk, seed, sig], "{}", S::NAME);
    let prepared = [size_of::<S::PreparedPublic>(), size_of::<S::PreparedSecret>()];
    assert_eq!(prepared, [prepared_pk, prepared_sk].map(|size| size.next_multiple_of(64)), "{}", S::NAME);
}

fn check<S: SignatureScheme>() -> &'static str {
    check_sizes::<S>();
    let key = SigningKey::<S>::generate_from_rng(&mut repeating(7));
    let (public, prepared) = (key.verifying_key(), key.prepare());
    let signature = key.sign(b"hello");
    assert_eq!(prepared.sign(b"hello"), signature);
    assert_eq!(key.multipart_sign(&[b"he", b"", b"llo"]), signature);
    assert_eq!(SigningKey::<S>::from_expanded(key.expanded().as_ref()).unwrap().sign(b"hello"), signature);
    let hedged = key.sign_with_rng(&mut repeating(1), b"hello");
    assert_eq!(prepared.multipart_sign_with_rng(&mut repeating(1), &[b"hel", b"lo"]), hedged);
    assert_eq!(hedged == signature, S::NAME.starts_with("Dilithium"));

    let any = AnyKey::from(&key);
    assert_eq!(any.sign(&mut repeating(1), &mut [0; 5120], b"hello", b""), Ok(hedged.as_ref()));
    for (message, valid) in [(&b"hello"[..], true), (b"hullo", false), (b"", false)] {
        assert_eq!(public.verify(message, &hedged).is_ok(), valid);
        assert_eq!(public.prepare().verify(message, &hedged).is_ok(), valid);
        assert_eq!(public.multipart_verify(&[message], &hedged).is_ok(), valid);
        assert_eq!(any.verify(message, b"", hedged.as_ref()).is_ok(), valid);
    }
    assert_eq!(Signature::<S>::from_bytes(&signature.as_ref()[1..]), Err(Error::BadSignature));
    assert_eq!(VerifyingKey::<S>::from_bytes(&[]), Err(Error::BadLength));
    assert_eq!(key.sign_deterministic(b"", &[0; 256]), Err(Error::BadContext));
    assert_eq!(public.verify_with_context(b"", &[0; 256], &signature), Err(Error::BadContext));
    assert_eq!(MuHasher::new(&public, &[0; 256]).err(), Some(Error::BadContext));
    S::NAME
}

#[test]
fn every_signature_scheme_has_a_type_that_agrees_with_the_library() {
    let standards = [check::<MlDsa44>(), check::<MlDsa65>(), check::<MlDsa87>()];
    let round_3 = [check::<Dilithium2>(), check::<Dilithium3>(), check::<Dilithium5>()];
    assert_eq!([standards, round_3].concat(), signature_names().collect::<Vec<_>>());
}

#[test]
fn zeros_give_the_signature_that_openssl_gives() {
    let signature = SigningKey::<MlDsa65>::from_seed(&[0; 32]).unwrap().sign(b"hello");
    let digest = hex(Hash::Sha256.digest(&mut [0; 32], &signature.to_bytes()).unwrap());
    assert_eq!(digest, "ec2c5efb261bd5ceca4d52d7f01eb6e3621377108130e44a0cbc1ad5764b15bc");
}

#[test]
fn a_signature_is_bound_to_its_context_and_its_hash() {
    let key = SigningKey::<MlDsa44>::from_seed(&[3; 32]).unwrap();
    let (public, context) = (key.public_key(), [9; 255]);
    let signature = key.sign_with_context(&mut repeating(1), b"", &context).unwrap();
    let mu = MuHasher::new(public, &context).unwrap().finalize();
    assert_eq!(public.prepare().verify_mu(&mu, &signature), Ok(()));
    assert_eq!(public.verify_with_context(b"", &context[1..], &signature), Err(Error::BadSignature));

    let signature = key.sign_prehashed(&mut repeating(1), Hash::Sha512, &[5; 64], b"c").unwrap();
    assert_eq!(public.verify_prehashed(Hash::Sha512, &[5; 64], b"c", &signature), Ok(()));
    assert_eq!(public.verify_prehashed(Hash::Sha3_512, &[5; 64], b"c", &signature), Err(Error::BadSignature));
    assert_eq!(key.sign_prehashed(&mut repeating(1), Hash::Sha256, &[5; 64], b""), Err(Error::BadLength));
    assert_eq!(key.sign_with_context(&mut failing(), b"", b""), Err(Error::RngFailed));
    let legacy = SigningKey::<Dilithium2>::from_seed(&[3; 32]).unwrap();
    assert_eq!(legacy.sign_deterministic(b"", b"c"), Err(Error::BadContext));
}

#[test]
fn secrets_are_wiped_and_never_printed() {
    let key = SigningKey::<MlDsa44>::from_seed(&[3; 32]).unwrap();
    assert_eq!(format!("{key:?} {:?}", key.prepare()), "SigningKey(ML-DSA-44) PreparedSigningKey(ML-DSA-44)");
    assert_wiped(key.clone(), &key.expanded()[32..64]);
    assert_wiped(key.prepare(), &key.expanded()[32..64]);
}
