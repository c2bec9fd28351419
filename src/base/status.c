#include <cyclotome/base.h>

const char *cyclotome_strerror(cyclotome_status status)
{
    switch (status) {
    case CYCLOTOME_OK:
        return "success";
    case CYCLOTOME_BAD_ARGUMENT:
        return "an argument is null or names nothing";
    case CYCLOTOME_BAD_LENGTH:
        return "wrong length for this scheme";
    case CYCLOTOME_KEY_OUT_OF_RANGE:
        return "the key has a coefficient out of range";
    case CYCLOTOME_KEY_INCONSISTENT:
        return "the key is inconsistent: its parts do not belong together";
    case CYCLOTOME_RNG_FAILED:
        return "the random generator failed";
    case CYCLOTOME_NO_RNG:
        return "this system has no random generator; pass one";
    case CYCLOTOME_BAD_SIGNATURE:
        return "the signature is invalid";
    case CYCLOTOME_BAD_CONTEXT:
        return "the context is over 255 bytes, or the scheme takes none";
    case CYCLOTOME_UNSUPPORTED:
        return "the scheme has no such operation";
    case CYCLOTOME_NOT_PREPARED:
        return "the key or stream was not prepared for this call";
    case CYCLOTOME_SHORT_BUFFER:
        return "the output buffer is too short";
    case CYCLOTOME_READ_FAILED:
        return "the key could not be read";
    case CYCLOTOME_RING_BAD_Q:
        return "q must be from 2 to 2^62";
    case CYCLOTOME_RING_BAD_DEGREE:
        return "the degree of the modulus must be from 1 to 131072";
    case CYCLOTOME_RING_NOT_MONIC:
        return "the modulus must be monic: its leading coefficient is not 1";
    case CYCLOTOME_RING_BAD_TEXT:
        return "the modulus is not a polynomial such as x^256 + 1";
    case CYCLOTOME_RING_NO_STRATEGY:
        return "no strategy of that name fits the ring";
    case CYCLOTOME_RING_NOT_SMALL:
        return "the right operand has a coefficient beyond the stated bound";
    case CYCLOTOME_RING_NARROW_FORMAT:
        return "the results' integer type cannot hold q - 1";
    case CYCLOTOME_RING_NOT_SPLIT:
        return "the ring has no transform: that needs x^n + 1 or x^n - 1 to split modulo a prime q";
    case CYCLOTOME_RING_NOT_PRIME:
        return "inversion needs a prime q";
    case CYCLOTOME_RING_NOT_INVERTIBLE:
        return "the element is not invertible";
    case CYCLOTOME_BAD_MODULUS:
        return "the modulus is even, too small or too large";
    case CYCLOTOME_BAD_EXPONENT:
        return "the exponent is too large, or for RSA even or below 3";
    case CYCLOTOME_NOT_BELOW_MODULUS:
        return "the input is not below the modulus";
    case CYCLOTOME_DECRYPTION_FAILED:
        return "decryption failed";
    case CYCLOTOME_FAULT:
        return "the result failed its check and was withheld: the key or the computation was corrupted";
    case CYCLOTOME_FILE_TOO_LARGE:
        return "too large for a key file (over 1 MiB)";
    case CYCLOTOME_FILE_NO_KEY:
        return "no PEM or DER key found";
    case CYCLOTOME_FILE_BAD_PEM:
        return "the PEM text is damaged or cut short";
    case CYCLOTOME_FILE_BAD_DER:
        return "the key's structure is damaged or cut short";
    case CYCLOTOME_FILE_ENCRYPTED:
        return "the key is encrypted; decrypt it first";
    case CYCLOTOME_FILE_UNKNOWN_ALGORITHM:
        return "the key is for an unsupported algorithm";
    case CYCLOTOME_FILE_NEWER_VERSION:
        return "the key file is from a later release";
    case CYCLOTOME_FILE_SEVERAL_KEYS:
        return "the file holds several different keys";
    case CYCLOTOME_NO_SECRET_KEY:
        return "a public key was given, but a private key is needed";
    case CYCLOTOME_NO_SEED:
        return "the key has no seed: an expanded key cannot give it back";
    }
    return "unknown status";
}

const char *cyclotome_version(void)
{
    return CYCLOTOME_VERSION;
}
