//! What programs may rely on. Nothing here may ever change or go: a break stops this file compiling.
#![allow(dead_code, clippy::type_complexity)]

use core::fmt::{Debug, Display};
use core::ops::Deref;

use cyclotome::kem::{Decapsulate, Encapsulate, FromSeed, Kem, KeyExport, KeyInit, TryKeyInit};
use cyclotome::signature::{
    Keypair, MultipartSigner, MultipartVerifier, RandomizedMultipartSigner, RandomizedSigner,
    SignatureEncoding, Signer, Verifier,
};
use cyclotome::*;
use zeroize::ZeroizeOnDrop;

type Rng = dyn rand_core::TryCryptoRng<Error = core::fmt::Error>;
type Or<T> = Result<T, Error>;

macro_rules! have_types {
    ($($item:expr => $Type:ty;)*) => { $(let _: $Type = $item;)* };
}

macro_rules! implement {
    ($($Type:ty),*: $($bounds:tt)*) => {{
        fn check<T: Send + Sync + Debug + Clone + $($bounds)*>() {}
        $(check::<$Type>();)*
    }};
}

macro_rules! numbered {
    ($Enum:ident: $($Variant:ident = $number:literal),*) => {
        $(const _: () = assert!($Enum::$Variant as u8 == $number);)*
    };
}

numbered!(Error: BadArgument = 1, BadLength = 2, KeyOutOfRange = 3, KeyInconsistent = 4, RngFailed = 5,
    BadSignature = 7, BadContext = 8, Unsupported = 9, ShortBuffer = 11, FileTooLarge = 32, FileNoKey = 33,
    FileBadPem = 34, FileBadDer = 35, FileEncrypted = 36, FileUnknownAlgorithm = 37, FileNewerVersion = 38,
    FileSeveralKeys = 39, NoSecretKey = 40, NoSeed = 41, BadModulus = 48, BadExponent = 49,
    DecryptionFailed = 51, Fault = 52);
numbered!(Hash: Sha256 = 1, Sha384 = 2, Sha512 = 3, Sha224 = 4, Sha512_224 = 5, Sha512_256 = 6, Sha3_224 = 7,
    Sha3_256 = 8, Sha3_384 = 9, Sha3_512 = 10, Shake128 = 11, Shake256 = 12);
numbered!(Form: Public = 1, Seed = 2, Expanded = 3, Both = 4, Private = 5, Pkcs1Public = 10, Pkcs1Private = 11);
numbered!(Encoding: Pem = 1, Der = 2);

fn sets() {
    implement!(MlKem512, MlKem768, MlKem1024, Kyber512, Kyber768, Kyber1024, LightSaber, Saber, FireSaber,
        Sntrup653, Sntrup761, Sntrup857, Sntrup953, Sntrup1013, Sntrup1277: KemScheme + Kem + FromSeed);
    implement!(NtruHps2048509, NtruHps2048677, NtruHps4096821, NtruHrss701, Ntrulpr653, Ntrulpr761,
        Ntrulpr857, Ntrulpr953, Ntrulpr1013, Ntrulpr1277: KemScheme);
    implement!(MlDsa44, MlDsa65, MlDsa87, Dilithium2, Dilithium3, Dilithium5: SignatureScheme);
    have_types! { <MlKem768 as Scheme>::NAME => &'static str; }
}

macro_rules! keys {
    ($Secret:ident, $Public:ident, $PreparedSecret:ident, $PreparedPublic:ident) => {
        have_types! {
            $Secret::from_seed => fn(&[u8]) -> Or<$Secret<S>>;
            $Secret::from_expanded => fn(&[u8]) -> Or<$Secret<S>>;
            $Secret::seed => fn(&$Secret<S>) -> Option<&S::Seed>;
            $Secret::expanded => fn(&$Secret<S>) -> &S::SecretKey;
            $Secret::public_key => fn(&$Secret<S>) -> &$Public<S>;
            $Secret::prepare => fn(&$Secret<S>) -> $PreparedSecret<S>;
            $PreparedSecret::public_key => fn(&$PreparedSecret<S>) -> &$Public<S>;
            $Public::from_bytes => fn(&[u8]) -> Or<$Public<S>>;
            $Public::as_bytes => fn(&$Public<S>) -> &S::PublicKey;
            $Public::prepare => fn(&$Public<S>) -> $PreparedPublic<S>;
            |key| key.into() => fn(&$Secret<S>) -> AnyKey;
            |key| key.into() => fn(&$Public<S>) -> AnyKey;
        }
        implement!($Secret<S>: Generate + ZeroizeOnDrop + for<'a> TryFrom<&'a AnyKey, Error = Error>);
        implement!($Public<S>: Eq + for<'a> TryFrom<&'a AnyKey, Error = Error>);
        implement!($PreparedSecret<S>: ZeroizeOnDrop);
        implement!($PreparedPublic<S>:);
        implement!(S::Seed, S::SecretKey, S::PublicKey: Bytes + Copy + Eq + AsRef<[u8]> + AsMut<[u8]>);
    };
}

fn kems<S: KemScheme>() {
    keys!(DecapsulationKey, EncapsulationKey, PreparedDecapsulationKey, PreparedEncapsulationKey);
    have_types! {
        EncapsulationKey::encaps => fn(&EncapsulationKey<S>, &mut Rng) -> Or<(S::Ciphertext, SharedSecret)>;
        PreparedEncapsulationKey::encaps =>
            fn(&PreparedEncapsulationKey<S>, &mut Rng) -> Or<(S::Ciphertext, SharedSecret)>;
        DecapsulationKey::decaps => fn(&DecapsulationKey<S>, &[u8]) -> Or<SharedSecret>;
        PreparedDecapsulationKey::decaps => fn(&PreparedDecapsulationKey<S>, &[u8]) -> Or<SharedSecret>;
        SharedSecret::as_bytes => fn(&SharedSecret) -> &[u8; 32];
    }
    implement!(SharedSecret: Eq + AsRef<[u8]> + ZeroizeOnDrop);
    implement!(EncapsulationKey<MlKem768>: Encapsulate + KeyExport + TryKeyInit);
    implement!(DecapsulationKey<MlKem768>: Decapsulate + KeyInit);
    implement!(PreparedDecapsulationKey<MlKem768>: Decapsulate);
}

macro_rules! signs {
    ($Secret:ident, $Public:ident) => {
        have_types! {
            $Secret::sign_with_context => fn(&$Secret<S>, &mut Rng, &[u8], &[u8]) -> Or<Signature<S>>;
            $Secret::sign_deterministic => fn(&$Secret<S>, &[u8], &[u8]) -> Or<Signature<S>>;
            $Secret::sign_mu => fn(&$Secret<S>, &mut Rng, &[u8; 64]) -> Or<Signature<S>>;
            $Secret::sign_mu_deterministic => fn(&$Secret<S>, &[u8; 64]) -> Or<Signature<S>>;
            $Public::verify_with_context => fn(&$Public<S>, &[u8], &[u8], &Signature<S>) -> Or<()>;
            $Public::verify_mu => fn(&$Public<S>, &[u8; 64], &Signature<S>) -> Or<()>;
        }
        implement!($Secret<MlDsa65>: Keypair<VerifyingKey = VerifyingKey<MlDsa65>> + Signer<Signed>
            + RandomizedSigner<Signed> + MultipartSigner<Signed> + RandomizedMultipartSigner<Signed>);
        implement!($Public<MlDsa65>: Verifier<Signed>);
    };
}

fn signatures<S: SignatureScheme>() {
    type Signed = Signature<MlDsa65>;
    keys!(SigningKey, VerifyingKey, PreparedSigningKey, PreparedVerifyingKey);
    signs!(SigningKey, VerifyingKey);
    signs!(PreparedSigningKey, PreparedVerifyingKey);
    have_types! {
        SigningKey::sign_prehashed => fn(&SigningKey<S>, &mut Rng, Hash, &[u8], &[u8]) -> Or<Signature<S>>;
        VerifyingKey::verify_prehashed => fn(&VerifyingKey<S>, Hash, &[u8], &[u8], &Signature<S>) -> Or<()>;
        Signature::from_bytes => fn(&[u8]) -> Or<Signature<S>>;
        Signature::as_bytes => fn(&Signature<S>) -> &S::Signature;
        MuHasher::new => fn(&VerifyingKey<S>, &[u8]) -> Or<MuHasher>;
        MuHasher::update => fn(&mut MuHasher, &[u8]);
        MuHasher::finalize => fn(MuHasher) -> [u8; 64];
    }
    implement!(VerifyingKey<MlDsa65>: MultipartVerifier<Signed>);
    implement!(Signed: Eq + AsRef<[u8]> + SignatureEncoding<Repr = [u8; 3309]>);
    implement!(MuHasher:);
}

fn any_key() {
    have_types! {
        AnyKey::generate => fn(&mut Rng, &str) -> Or<AnyKey>;
        AnyKey::from_bytes => fn(&str, Form, &[u8]) -> Or<AnyKey>;
        AnyKey::load => fn(&[u8]) -> Result<AnyKey, KeyFileError>;
        AnyKey::load_private => fn(&[u8]) -> Result<AnyKey, KeyFileError>;
        AnyKey::file_size => fn(&AnyKey, Form, Encoding) -> usize;
        AnyKey::save => for<'a> fn(&AnyKey, &'a mut [u8], Form, Encoding) -> Or<&'a [u8]>;
        AnyKey::scheme => fn(&AnyKey) -> &str;
        AnyKey::bytes => fn(&AnyKey, Form) -> Option<&[u8]>;
        AnyKey::encaps => for<'a> fn(&AnyKey, &mut Rng, &'a mut [u8]) -> Or<(&'a [u8], SharedSecret)>;
        AnyKey::decaps => fn(&AnyKey, &[u8]) -> Or<SharedSecret>;
        AnyKey::sign => for<'a> fn(&AnyKey, &mut Rng, &'a mut [u8], &[u8], &[u8]) -> Or<&'a [u8]>;
        AnyKey::verify => fn(&AnyKey, &[u8], &[u8], &[u8]) -> Or<()>;
        KeyFileError::kind => fn(&KeyFileError) -> Error;
        Hash::size => fn(Hash) -> usize;
        Hash::digest => for<'a> fn(Hash, &'a mut [u8], &[u8]) -> Or<&'a [u8]>;
        backend => fn() -> &'static str;
        kem_names().chain(signature_names()).next() => Option<&'static str>;
    }
    implement!(AnyKey: ZeroizeOnDrop + for<'a> From<&'a RsaPublicKey> + for<'a> From<&'a RsaPrivateKey>);
    implement!(Error, KeyFileError: Copy + Eq + Display + core::error::Error + Into<Error>);
    implement!(Error: core::hash::Hash + Into<signature::Error>);
    implement!(Hash, Form, Encoding, Padding, OaepHash: Copy + Eq);
    #[cfg(feature = "getrandom")]
    implement!(SysRng: rand_core::TryCryptoRng);
}

fn rsa() {
    have_types! {
        [Padding::Pkcs1v15, Padding::Pss, Padding::PssAnySalt] => [fn(Hash) -> Padding; 3];
        Padding::PssWithSalt => fn(Hash, u16) -> Padding;
        OaepHash::SHA1 => OaepHash;
        RsaPublicKey::from_numbers => fn(&[u8], &[u8]) -> Or<RsaPublicKey>;
        RsaPublicKey::bits => fn(&RsaPublicKey) -> usize;
        RsaPublicKey::n => fn(&RsaPublicKey) -> RsaBytes;
        RsaPublicKey::e => fn(&RsaPublicKey) -> RsaBytes;
        RsaPublicKey::verify => fn(&RsaPublicKey, Padding, &[u8], &[u8]) -> Or<()>;
        RsaPublicKey::verify_prehashed => fn(&RsaPublicKey, Padding, &[u8], &[u8]) -> Or<()>;
        RsaPublicKey::encrypt => fn(&RsaPublicKey, &mut Rng, Hash, &[u8], &[u8]) -> Or<RsaBytes>;
        RsaPublicKey::padded => fn(&RsaPublicKey, Padding) -> Padded<'_, RsaPublicKey>;
        RsaPrivateKey::generate => fn(&mut Rng, usize) -> Or<RsaPrivateKey>;
        RsaPrivateKey::from_numbers => fn(&[u8], &[u8], &[u8], &[u8], &[u8]) -> Or<RsaPrivateKey>;
        RsaPrivateKey::public_key => fn(&RsaPrivateKey) -> RsaPublicKey;
        RsaPrivateKey::sign => fn(&RsaPrivateKey, &mut Rng, Padding, &[u8]) -> Or<RsaBytes>;
        RsaPrivateKey::sign_prehashed => fn(&RsaPrivateKey, &mut Rng, Padding, &[u8]) -> Or<RsaBytes>;
        RsaPrivateKey::decrypt => fn(&RsaPrivateKey, &mut Rng, OaepHash, &[u8], &[u8]) -> Or<RsaBytes>;
        RsaPrivateKey::padded => fn(&RsaPrivateKey, Padding) -> Padded<'_, RsaPrivateKey>;
    }
    implement!(RsaPublicKey: Eq + for<'a> TryFrom<&'a AnyKey, Error = Error>);
    implement!(RsaPrivateKey: ZeroizeOnDrop + for<'a> TryFrom<&'a AnyKey, Error = Error>);
    implement!(RsaBytes: Deref<Target = [u8]> + AsRef<[u8]> + SignatureEncoding + ZeroizeOnDrop);
    implement!(Padded<RsaPrivateKey>: RandomizedSigner<RsaBytes>);
    implement!(Padded<RsaPublicKey>: Verifier<RsaBytes>);
}
