// The kernels of finance.rs.

__device__ float normal_cdf(float d) {
    float k = 1.0f / (1.0f + 0.2316419f * fabsf(d));
    float series = k * (0.31938153f + k * (-0.35656378f + k * (1.7814779f + k * (-1.821256f + k * 1.3302745f))));
    float tail = 0.3989423f * expf(-0.5f * d * d) * series;
    return d > 0 ? 1.0f - tail : tail;
}

KERNEL black_scholes(int n, float rate, float volatility, In<float> spots, In<float> strikes, In<float> years, Out<float2> prices) {
    ITEM(n)
    float spot = spots[i], strike = strikes[i], t = years[i], spread = volatility * sqrtf(t);
    float d = (logf(spot / strike) + (rate + 0.5f * volatility * volatility) * t) / spread;
    float discounted = strike * expf(-rate * t);
    float call = spot * normal_cdf(d) - discounted * normal_cdf(d - spread);
    prices[i] = make_float2(call, call - spot + discounted);
}

KERNEL binomial(int n, int steps, In<float> spots, In<float> strikes, Out<float> prices) {
    ITEM(n)
    float values[65];
    for (int k = 0; k <= steps; k++) values[k] = fmaxf(spots[i] * expf(0.03f * (2.0f * k - steps)) - strikes[i], 0);
    for (int step = steps - 1; step >= 0; step--)
        for (int k = 0; k <= step; k++) values[k] = 0.51f * values[k + 1] + 0.489f * values[k];
    prices[i] = values[0];
}

__device__ float uniform(Long *s) {
    Long r = s[1] * 5, t = s[1] << 17;
    r = (r << 7 | r >> 57) * 9;
    s[2] ^= s[0], s[3] ^= s[1], s[1] ^= s[2], s[0] ^= s[3], s[2] ^= t, s[3] = s[3] << 45 | s[3] >> 19;
    return (r >> 53) / 2048.0f;
}

KERNEL darts(int n, int throws, Out<unsigned> hits) {
    ITEM(n)
    Long s[4] = {i + 1ull, 0x9e3779b97f4a7c15, mix(i), 7};
    unsigned count = 0;
    for (int k = 0; k < throws; k++) { float x = uniform(s), y = uniform(s); if (x * x + y * y < 1) count++; }
    hits[i] = count;
}

KERNEL asian_option(int n, int steps, float drift, float shock, Out<float> payoffs) {
    ITEM(n)
    unsigned state = mix(i);
    float price = 1, total = 0;
    for (int step = 0; step < steps; step++) {
        state = state * 1664525 + 1013904223;
        float u = ((mix(state) >> 8) + 1) / 16777216.0f, v = (state >> 8) / 16777216.0f;
        price *= expf(drift + shock * sqrtf(-2.0f * logf(u)) * cosf(6.2831855f * v));
        total += price;
    }
    payoffs[i] = fmaxf(total / steps - 1.0f, 0.0f);
}

KERNEL bond_yield(int n, int periods, In<float> coupons, In<float> prices, Out<double> yields) {
    ITEM(n)
    double coupon = 0.05 * coupons[i], price = 0.8 + 0.4 * prices[i], rate = 0.03;
    for (int round = 0; round < 20; round++) {
        double factor = 1.0 / (1.0 + rate), discount = 1, value = 0, slope = 0;
        for (int t = 1; t <= periods; t++) {
            discount *= factor;
            double flow = (t == periods ? coupon + 1.0 : coupon) * discount;
            value += flow;
            slope += t * flow * factor;
        }
        rate += (value - price) / slope;
        if (fabs(value - price) < 1e-12) break;
    }
    yields[i] = rate;
}

KERNEL drawdown(int n, int days, In<float> returns, Out<float> falls) {
    ITEM(n)
    float price = 1, peak = 1, worst = 0;
    for (int day = 0; day < days; day++) {
        price *= 0.95f + 0.1f * returns[day * n + i];
        peak = fmaxf(peak, price);
        worst = fmaxf(worst, 1.0f - price / peak);
    }
    falls[i] = worst;
}
