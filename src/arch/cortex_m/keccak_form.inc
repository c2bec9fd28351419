/* clang-format off */
/* The form in which a Keccak state is kept.
 *
 * Lane (x, y) is words 2(x + 5y) + h: half h = 0 holds its even bits and h = 1 its odd bits, so that a 64-bit
 * rotation is two 32-bit ones. Those are not carried out either. Every word has a "spin", the left rotation
 * that it still owes, and the barrel shifter makes up the difference whenever two words meet. The spins are
 * the same after every round, and they are known while assembling. */

/* Sets .Lrho to the rotation of lane (x, y): FIPS 202, Table 2. */
.macro find_rho x, y
    select  .Lrho, (\x)+5*(\y), 0,1,62,28,27, 36,44,6,55,20, 3,10,43,25,39, 41,45,15,21,8, 18,2,61,56,14
.endm

/* Sets .Lspin for half h of what theta adds to column x, once rotated by `rho`. That of column 0 has none.
 * Each other has the spin of row 0 in the column before it: the sum of rho down the diagonal. */
.macro find_theta_spin x, h, rho=0
    select  .Lspin, \x, 0, 0, 44, 44+43, 44+43+21
    .set    .Lspin, ((.Lspin + (\rho) + 1 - (\h)) >> 1) & 31
.endm

/* Sets .Lspin for half h of lane (x, y), which pi took from lane (x + 3y, x). */
.macro find_lane_spin x, y, h
    .set    .Lorigin, ((\x) + 3 * (\y)) % 5
    find_rho .Lorigin, \x
    find_theta_spin .Lorigin, \h, .Lrho
.endm
