//! Graviola. It cannot read a secret key from bytes, so it decapsulates only from the expanded key that the
//! seed gives.

use graviola::key_agreement::mlkem768::{Ciphertext, DecapKey, EncapKey, Message};
use interface::{Call, operations, peer};
use std::ptr::write;

const PK_SIZE: usize = 1184;
const PK_OFFSET_IN_SK: usize = 1152;

unsafe fn encaps(c: &Call, key: EncapKey) -> bool {
    unsafe {
        let (ss, ct) = key.encaps_internal(Message(c.seed()));
        write(c.token.cast(), *ct.as_ref());
        write(c.ss.cast(), *ss.as_ref());
    }
    true
}

peer! {
    "Graviola: graviola 0.4.5; picks AVX-512 at run time",
    "ML-KEM-768" => operations! {
        Keygen => |c| {
            write(c.sk.cast(), DecapKey::keygen_internal(&c.seed()).as_bytes());
            c.pk.copy_from_nonoverlapping(c.sk.add(PK_OFFSET_IN_SK), PK_SIZE);
            true
        },
        Encaps => |c| EncapKey::from_bytes(&*c.pk.cast()).is_ok_and(|key| encaps(c, key)),
        PreparePublic => |c| EncapKey::from_bytes(&*c.pk.cast()).map(|key| write(c.prepared_as(), key)).is_ok(),
        PrepareSecret => |c| {
            write(c.prepared_as(), DecapKey::keygen_internal(&c.seed()));
            true
        },
        EncapsPrepared => |c| encaps(c, (*c.prepared_as::<EncapKey>()).clone()),
        DecapsPrepared => |c| {
            let ct = Ciphertext::from(c.token.cast::<[u8; 1088]>().read());
            write(c.ss.cast(), *(*c.prepared_as::<DecapKey>()).decaps_internal(&ct).as_ref());
            true
        },
    },
}
