// The kernels of hashing.rs.

KERNEL murmur(int n, int words, unsigned buckets, In<unsigned> text, Out<unsigned> hashes) {
    ITEM(n)
    unsigned hash = 0;
    for (int j = 0; j < words; j++) {
        hash ^= rotate(text[i + j] * 0xcc9e2d51, 15) * 0x1b873593;
        hash = rotate(hash, 13) * 5 + 0xe6546b64;
    }
    hashes[i] = mix(hash) % buckets;
}

KERNEL probe(int n, int capacity, In<unsigned> slots, In<unsigned> keys, Out<unsigned> found) {
    ITEM(n)
    unsigned key = keys[i] % 256, slot = mix(keys[i]) % capacity, result;
    for (;; slot = (slot + 1) % capacity) {
        unsigned other = slots[slot];
        if (other == 0) { result = ~0u; break; }
        if (other == key) { result = slot; break; }
    }
    found[i] = result;
}

__device__ unsigned right(unsigned x, int by) { return x >> by | x << (32 - by); }

#define R4(k) (k + 1) * 0x9e3779b9u, (k + 2) * 0x9e3779b9u, (k + 3) * 0x9e3779b9u, (k + 4) * 0x9e3779b9u
#define R16(k) R4(k), R4(k + 4), R4(k + 8), R4(k + 12)
__constant__ unsigned ROUND[64] = {R16(0), R16(16), R16(32), R16(48)};

KERNEL sha256(int n, In<unsigned> blocks, Out<unsigned> digests) {
    ITEM(n)
    unsigned w[64], a = 1, b = 2, c = 3, d = 4, e = 5, f = 6, g = 7, h = 8;
    for (int k = 0; k < 16; k++) w[k] = blocks[k * n + i];
    for (int k = 16; k < 64; k++)
        w[k] = w[k - 16] + (right(w[k - 15], 7) ^ right(w[k - 15], 18) ^ w[k - 15] >> 3) + w[k - 7] + (right(w[k - 2], 17) ^ right(w[k - 2], 19) ^ w[k - 2] >> 10);
    for (int k = 0; k < 64; k++) {
        unsigned t1 = h + (right(e, 6) ^ right(e, 11) ^ right(e, 25)) + (e & f ^ ~e & g) + ROUND[k] + w[k];
        unsigned t2 = (right(a, 2) ^ right(a, 13) ^ right(a, 22)) + (a & b ^ a & c ^ b & c);
        h = g, g = f, f = e, e = d + t1, d = c, c = b, b = a, a = t1 + t2;
    }
    unsigned state[8] = {a, b, c, d, e, f, g, h};
    for (int k = 0; k < 8; k++) digests[k * n + i] = state[k];
}

KERNEL mod_pow(int n, int m, In<unsigned> bases, Out<unsigned> to) {
    ITEM(n)
    Long modulus = m, base = bases[i] % modulus, power = 1;
    for (Long exponent = modulus - 2; exponent > 0; exponent >>= 1) {
        if (exponent & 1) power = power * base % modulus;
        base = base * base % modulus;
    }
    to[i] = power;
}

KERNEL edit_distance(int n, int length, In<Byte> text, Out<unsigned> to) {
    ITEM(n)
    unsigned row[33];
    for (int j = 0; j <= length; j++) row[j] = j;
    for (int k = 0; k < length; k++) {
        unsigned diagonal = row[0], p = text[i * length + k];
        row[0] = k + 1;
        for (int j = 0; j < length; j++) {
            unsigned cost = diagonal + ((p & 3) != (text[j] & 3));
            diagonal = row[j + 1];
            row[j + 1] = min(min(cost, diagonal + 1), row[j] + 1);
        }
    }
    to[i] = row[length];
}

KERNEL bloom_filter(int n, int hashes, int words, In<unsigned> filter, In<unsigned> keys, Out<unsigned> hits) {
    ITEM(n)
    unsigned first = mix(keys[i]), step = mix(first) | 1, count = 0;
    for (int k = 0; k < hashes; k++) {
        unsigned bit = first + k * step;
        count += filter[bit / 32 % words] >> bit % 32 & 1;
    }
    hits[i] = count;
}

KERNEL checksum(int n, int length, In<unsigned> table, In<unsigned char> bytes, Out<unsigned> sums) {
    ITEM(n)
    unsigned sum = ~0u;
    for (int k = i * length; k < (i + 1) * length; k++) sum = table[(sum ^ bytes[k]) & 255] ^ sum >> 8;
    sums[i] = ~sum;
}

__device__ Byte letter(Byte k) { return k < 26 ? 'A' + k : k < 52 ? 'a' + k - 26 : k < 62 ? '0' + k - 52 : k == 62 ? '+' : '/'; }

KERNEL base64(int n, In<Byte> from, Out<uchar4> to) {
    ITEM(n)
    unsigned word = from[3 * i] << 16 | from[3 * i + 1] << 8 | from[3 * i + 2];
    to[i] = make_uchar4(letter(word >> 18 & 63), letter(word >> 12 & 63), letter(word >> 6 & 63), letter(word & 63));
}

__device__ void quarter(unsigned *s, int a, int b, int c, int d) {
    s[a] += s[b], s[d] = rotate(s[d] ^ s[a], 16), s[c] += s[d], s[b] = rotate(s[b] ^ s[c], 12);
    s[a] += s[b], s[d] = rotate(s[d] ^ s[a], 8), s[c] += s[d], s[b] = rotate(s[b] ^ s[c], 7);
}

KERNEL chacha(int n, In<unsigned> key, Out<unsigned> to) {
    ITEM(n)
    unsigned start[16], s[16];
    for (int k = 0; k < 16; k++) s[k] = start[k] = k == 12 ? i : key[k];
    for (int round = 0; round < 10; round++) {
        for (int k = 0; k < 4; k++) quarter(s, k, 4 + k, 8 + k, 12 + k);
        for (int k = 0; k < 4; k++) quarter(s, k, 4 + (k + 1) % 4, 8 + (k + 2) % 4, 12 + (k + 3) % 4);
    }
    for (int k = 0; k < 16; k++) to[k * n + i] = s[k] + start[k];
}

KERNEL find_text(int n, int length, In<Byte> text, Out<Byte> to) {
    ITEM(n - length + 1)
    int k = 0;
    while (k < length && ((text[i + k] ^ text[k]) & 3) == 0) k++;
    to[i] = k;
}
