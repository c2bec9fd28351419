#ifndef CLI_COMMANDS_H
#define CLI_COMMANDS_H

#include "options.h"

extern const command list_command, plan_command, speed_command, selftest_command;
extern const command keygen_command, pubkey_command, convert_command, inspect_command;
extern const command encaps_command, decaps_command;
extern const command sign_command, verify_command, mu_command;
extern const command encrypt_command, decrypt_command;

#endif
