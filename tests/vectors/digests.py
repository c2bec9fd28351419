"""Digests of known answers that other implementations computed."""

# SHA-256 of the record for count 0: PQClean's `nistkat-sha256`.
FIRST_RECORD = {
    "ML-KEM-512": "c70041a761e01cd6426fa60e9fd6a4412c2be817386c8d0f3334898082512782",
    "ML-KEM-768": "5352539586b6c3df58be6158a6250aeff402bd73060b0a3de68850ac074c17c3",
    "ML-KEM-1024": "f580d851e5fb27e6876e5e203fa18be4cdbfd49e05d48fec3d3992c8f43a13e6",
    "Kyber512": "bb0481d3325d828817900b709d23917cefbc10026fc857f098979451f67bb0ca",
    "Kyber768": "89e82a5bf2d4ddb2c6444e10409e6d9ca65dafbca67d1a0db2c9b54920a29172",
    "Kyber1024": "5afcf2a568ad32d49b55105b032af1850f03f3888ff9e2a72f4059c58e968f60",
    "LightSaber": "dc2233ae221cfabbb1db5ab1a76c93967d37de9f87a8092561f95ab28eff6061",
    "Saber": "c9e2c16f41f162c607a1d5704107159e5e12713b9bb8c356b1d68b216e79096e",
    "FireSaber": "937d9b2e139112e13d4093a6afe715deff476e4d578208b9e8e1809de43835cd",
    "ML-DSA-44": "9a196e7fb32fbc93757dc2d8dc1924460eab66303c0c08aeb8b798fb8d8f8cf3",
    "ML-DSA-65": "7cb96242eac9907a55b5c84c202f0ebd552419c50b2e986dc2e28f07ecebf072",
    "ML-DSA-87": "4537905d2aabcf302fab2f242baed293459ecda7c230e6a67063b02c7e2840ed",
    "Dilithium2": "faa8998108fa541309c9df5044018c5d26cc23654594bef639dd64b838646cbd",
    "Dilithium3": "8439f580566c46b99449b2cbbd597ce59bcd5d184b90c1108b79a08f6bdbbcb1",
    "Dilithium5": "984ea5f06b13778292f60ecc07301af76e375f1bb9f4a39d676513439e1e83a2",
}

# SHA-256 of the records for counts 0 to 49, from PQClean's portable code.
FIFTY_RECORDS = {
    "ML-KEM-512": "ab1993bb75391c46d61387270b4ad2b6dd44372a1e9e80275e262d0496fc6535",
    "ML-KEM-768": "1000093cd828240dc863eb0d597a5efdccf6967abe4462a8b5401904c527cfd2",
    "ML-KEM-1024": "c88a1b823f859cacac81714d660724cb7a94f9602a199438d9ab743fbe948ca3",
    "Kyber512": "e7281e933fd6bf7f667368c9a52c42ecf717e1ed04718e0d76692bb8ac243751",
    "Kyber768": "52162a763217137c091f5ecb3825b64507c22dfee0772fdd2dad9c1a457c52a0",
    "Kyber1024": "7ebcc21e30a4cb2b46736d7659b4631ee42ed6af371f58ca52d749211d96f509",
    "LightSaber": "798bae0b2ec53e5e12f8697d3c46cb77a9fee10156d9be55e556ad7727e2f37c",
    "Saber": "a675c437728f87663112b3d2e1f8ee5acc7af3420e65ce306cd7b674b145fbc1",
    "FireSaber": "42ae448f14e75d6d68f94ff50e3e67213bc3fe261f4936da5e81e85a4de39de9",
    "ML-DSA-44": "9a5a09dc16c706b72ce3034b1b69e32e582e3d6bacab4a026e23c2c8c692f871",
    "ML-DSA-65": "efa305f5ac0bd50dbdb687c8c00f06d3efc695f7ec73b569574effb8cb592baf",
    "ML-DSA-87": "b4fdbfb771ad1123004dfcbb721199f1fb2cf7fe53eb6cf970c3717df038d4d7",
    "Dilithium2": "356203eed49cc2a2920a5bec319e687acd33f983a62c014e204780cf7d311f0b",
    "Dilithium3": "b4143d876405d3c9c9bf03544b772c0e4f8f343572414193edeacd054b55a2de",
    "Dilithium5": "4b5bcf5ebe2044c9d48c35792c1df4a9018bfb364ab1f257f6cd5630262861fd",
}

# SHA-256 of the 50 secrets that nist.spoiled ciphertexts give, from the same code.
FIFTY_REJECTIONS = {
    "ML-KEM-512": "ce54f2db566ab902f288fc8b14cef6c298ff00002ecd07c5360c4e1e388b1b94",
    "ML-KEM-768": "e1b38eb4b0fba590e1692e755a1c9b02354769c60bdb87274694c63db6d9cecd",
    "ML-KEM-1024": "13a033aa4b1a3bbc5055f896fb3e77ce4ba0908360aeb558421bca0853463715",
    "Kyber512": "337c1aab248eae8afd6ee4fdb1dac14857c233ea15d4ac8d105c3bbcec982ffa",
    "Kyber768": "ecae3ded08e9b54f29052a467c2e3773ab0f3c4de392dca5ace75e2f22f9cdb9",
    "Kyber1024": "ec0e08cd54bc7518ae8d1f95fe11b9b917dab4cc6ea675444bf19b7235792d3d",
    "LightSaber": "53fb80c5319fa3057dba0d4d91a395209e27bfe4094c94369d8c495ce4d47d4e",
    "Saber": "4fc12a1b70af3d24b5acf05a8a47b7bf0de541ce22ed02db8a8fab9ea9792007",
    "FireSaber": "7fb83855578b499f6e88a8bd48080d1a9aa1800b924cc593f37dd965237be95a",
}

# By set and rounds; tests/caller/bulk.h has the procedure. ML-KEM-768 and ML-DSA are published in Go 1.26
# (crypto/mlkem and its ML-DSA tests); the other two sets are from PQClean.
ACCUMULATED = {
    ("ML-KEM-512", 100): "86b1b4703b8ffef6f7f3290c6dbce4ad954498a0673ded401a94828e8c519a59",
    ("ML-KEM-512", 10_000): "e0112db334d4240ca6feed5b0beab1318925edd4ff7d840c2ebe6d61971fc14c",
    ("ML-KEM-768", 100): "1114b1b6699ed191734fa339376afa7e285c9e6acf6ff0177d346696ce564415",
    ("ML-KEM-768", 10_000): "8a518cc63da366322a8e7a818c7a0d63483cb3528d34a4cf42f35d5ad73f22fc",
    ("ML-KEM-768", 1_000_000): "424bf8f0e8ae99b78d788a6e2e8e9cdaf9773fc0c08a6f433507cb559edfd0f0",
    ("ML-KEM-1024", 100): "800018fec3e2723f73f1d657fe239b4d5d8782efaade297e8cd448e54cc2ac00",
    ("ML-KEM-1024", 10_000): "f1a3925c9cf8538bb104c56efb2f5ecb74cc3df25087460b73f6c873e96bcb6a",
    ("ML-DSA-44", 100): "d51148e1f9f4fa1a723a6cf42e25f2a99eb5c1b378b3d2dbbd561b1203beeae4",
    ("ML-DSA-44", 10_000): "e7fd21f6a59bcba60d65adc44404bb29a7c00e5d8d3ec06a732c00a306a7d143",
    ("ML-DSA-65", 100): "8358a1843220194417cadbc2651295cd8fc65125b5a5c1a239a16dc8b57ca199",
    ("ML-DSA-65", 10_000): "5ff5e196f0b830c3b10a9eb5358e7c98a3a20136cb677f3ae3b90175c3ace329",
    ("ML-DSA-87", 100): "8c3ad714777622b8f21ce31bb35f71394f23bc0fcf3c78ace5d608990f3b061b",
    ("ML-DSA-87", 10_000): "80a8cf39317f7d0be0e24972c51ac152bd2a3e09bc0c32ce29dd82c4e7385e60",
}
