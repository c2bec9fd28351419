/* Drives the example of docs/avr.md. */
/* lint: avr -Iboards */
#include "boards/known.h"

int is_signed(const uint8_t *sig, const uint8_t *msg, size_t msg_len);

int main(void)
{
    static uint8_t sig[CYCLOTOME_MLDSA44_SIGNATURE_SIZE], message[MESSAGE_SIZE];
    copy_from_flash(sig, known_sig, sizeof sig);
    copy_from_flash(message, known_message, sizeof message);
    return !is_signed(sig, message, sizeof message) || is_signed(sig, message, sizeof message - 1);
}
